import { sql } from 'kysely';
import { pruneDecisions } from './decisions';
import { ADMIN, configuredStore, describeOnBothDatabases } from './testing';

const DAY_MS = 86_400_000;

describeOnBothDatabases('kept decisions', (open) => {
  let db, store;
  const caller = (id, name = id) => ({ id, name, role: 'reader', teams: ['hr'] });
  const made = (who, id, secondsAgo = 0, request = {}) => ({
    at: new Date(Date.now() - secondsAgo * 1000),
    caller: who,
    request,
    decision: { id },
  });
  const idsFor = async (who) =>
    (await store.decisions.list(who, { limit: 100 }, DAY_MS)).items.map(({ id }) => id);

  beforeAll(async () => {
    const database = await open();
    db = database.kysely;
    store = await configuredStore(database);
  });
  beforeEach(() => db.deleteFrom('decisions').execute());

  it('gives one with no identity to the only token that can have made it, and to admins', async () => {
    async function token(hash, secondsAgo) {
      const request = { name: 'ci', role: 'reader', teams: ['hr'], expiresIn: '1d' };
      const { id } = await store.tokens.create(ADMIN, request, hash);
      await sql`update tokens set created_at = ${new Date(Date.now() - secondsAgo * 1000)} where id = ${id}`.execute(
        db,
      );
      return caller(id, 'ci');
    }
    const [elder, younger] = [await token('a', 4000), await token('b', 2000)];
    const unknown = caller(undefined, 'ci');
    await store.decisions.add([made(unknown, 'alone', 3000), made(unknown, 'either', 1000)]);

    expect(await idsFor(elder)).toEqual(['alone']);
    expect(await idsFor(younger)).toEqual([]);
    expect(await idsFor(caller('sub_1', 'ci'))).toEqual([]);
    expect(await idsFor(ADMIN)).toEqual(['either', 'alone']);
  });

  it.each([
    ['count', { most: 4 }],
    ['bytes', { most: 100, mostBytes: 5000 }],
  ])('past the limit on their %s, drops those of whoever has the most', async (_, limit) => {
    const request = { need: 'x'.repeat(1000) };
    await store.decisions.add([
      made(caller('modest'), 'old', 900, request),
      ...Array.from({ length: 20 }, (_item, n) => made(caller('greedy'), `g${n}`, n, request)),
    ]);
    await pruneDecisions(db, { keptMs: DAY_MS, ...limit });
    expect(await idsFor(ADMIN)).toEqual(['g0', 'g1', 'g2', 'old']);
  });

  it('ends a page of decisions, or of changes, at its bytes, and goes on from there', async () => {
    const large = 'x'.repeat(1_500_000);
    const ids = ['a', 'b', 'c', 'd'];
    await store.decisions.add(ids.map((id, n) => made(ADMIN, id, n, { exclude: [large] })));
    await sql`insert into changes (sequence, kind, service_id, identifier, visibility, revision, actor, differences)
      select n, 'updated', 's', 's', 'public', n, 'crawler', ${JSON.stringify([large])}::json
      from generate_series(1, 4) as n`.execute(db);
    await sql`update log set head = 4`.execute(db);

    for (const read of [
      (cursor) => store.decisions.list(ADMIN, { limit: 100, cursor }, DAY_MS),
      (cursor) => store.changes.history(ADMIN, { limit: 100, cursor }),
    ]) {
      const first = await read(undefined);
      const second = await read(first.nextCursor);
      expect([first.items.length, second.items.length, second.nextCursor]).toEqual([
        3,
        1,
        undefined,
      ]);
    }
    const feed = await store.changes.feed(ADMIN, { after: 0, limit: 100 });
    expect([feed.changes.length, feed.cursor]).toEqual([3, 3]);
  });
});
