import { mayReadLesson } from '@waypost/catalog';
import { eventually } from '@waypost/testing';
import {
  addSource,
  ADMIN,
  commitCrawl,
  configuredStore,
  describeOnBothDatabases,
  evidence,
  listing,
  SETTINGS,
} from '../testing';
import { selectLessons, toStored } from './lesson-rows';

const caller = (id, role, teams = []) => ({ id, name: id, role, teams });
const CALLERS = [
  ADMIN,
  caller('ours', 'owner', ['payments']),
  caller('theirs', 'owner', ['sales']),
  caller('member', 'reader', ['payments']),
  caller('outsider', 'reader'),
];

describeOnBothDatabases('lessons', (open) => {
  let store, db, answer;
  const teach = (who, ...needs) =>
    store.lessons.teach(
      who,
      needs.map((need) => ({ need, ...answer })),
    );

  beforeAll(async () => {
    const database = await open();
    [store, db] = [await configuredStore(database), database.kysely];
    const source = await addSource(store, 'partner.example', { owner: 'payments' });
    await commitCrawl(store, source, evidence([listing('billing')]));
    const [{ id }] = (await store.services.list(ADMIN, {}, { limit: 1 })).items;
    answer = { serviceId: id, serviceOwner: 'payments' };
  });

  it('are listed for just those whom the rule lets read them', async () => {
    for (const who of CALLERS) {
      await teach(who, `need of ${who.name}`);
      await store.lessons.teach(who, [{ need: `odd\0\ud800 ${who.name}` }]);
    }
    const all = (await selectLessons(db).orderBy('position', 'desc').execute()).map(toStored);
    expect(all).toHaveLength(10);
    for (const who of CALLERS) {
      const { items } = await store.lessons.list(who, {}, { limit: 100 });
      const readable = all.filter((lesson) => mayReadLesson(who, lesson));
      expect(items.map(({ id }) => id)).toEqual(readable.map(({ row }) => row.id));
    }
  });

  it('make no duplicate when callers teach one need at once', async () => {
    const outcomes = await Promise.all([1, 2, 3].map(() => teach(ADMIN, 'same', 'Same.')));
    expect(new Set(outcomes.flat().map(({ lesson }) => lesson.id)).size).toBe(1);
  });

  it('are pending until embedded, and reach a follower that missed part of the log', async () => {
    const held = new Map();
    let [lessonBacklog, paused] = [0, Promise.resolve()];
    const follower = await store.follow({
      role: 'matcher',
      onSettings: () => {},
      onServices: () => {},
      async onLessons(present, removedIds) {
        for (const { id, need } of present) held.set(id, need);
        for (const id of removedIds) held.delete(id);
        await paused;
      },
      state: () => ({ backlog: 0, lessonBacklog }),
      onError: () => {},
    });
    const pending = async () => (await store.followers.progress()).pending;
    await eventually(async () => expect(await pending()).toBe(0));

    let resume;
    [lessonBacklog, paused] = [1, new Promise((resolve) => (resume = resolve))];
    const [{ lesson }] = await teach(ADMIN, 'first');
    await eventually(() => held.has(lesson.id));
    await store.lessons.remove(ADMIN, lesson.id);
    await teach(ADMIN, 'second');
    const last = await db.selectFrom('lesson_changes').selectAll().execute();
    await db.deleteFrom('lesson_changes').where('sequence', '<', last.length).execute();
    resume();
    await eventually(() => expect([...held.values()]).toContain('second'));
    await eventually(() => expect(held.has(lesson.id)).toBe(false));
    expect(await pending()).toBeGreaterThan(0);
    lessonBacklog = 0;
    follower.wake();
    await eventually(async () => expect(await pending()).toBe(0));
    await follower.close();
  });

  it('are pruned when their service can no longer return', async () => {
    await db.deleteFrom('services').execute();
    await store.housekeeping.prune(SETTINGS.retention);
    const { items } = await store.lessons.list(ADMIN, {}, { limit: 100 });
    expect(items.map(({ noMatch }) => noMatch)).toEqual(CALLERS.map(() => true));
  });
});
