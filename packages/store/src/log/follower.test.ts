import { ANONYMOUS, parseRecord } from '@waypost/model';
import { eventually } from '@waypost/testing';
import {
  addSource,
  ADMIN,
  beginCrawl,
  commitCrawl,
  configuredStore,
  describeOnBothDatabases,
  GOOD_CRAWL,
  evidence,
  listing,
  SETTINGS,
} from '../testing';

describeOnBothDatabases('the log', (open) => {
  let store;
  beforeAll(async () => {
    store = await configuredStore(await open());
  });

  async function follow(beforeApplying = async () => {}) {
    const seen = new Map();
    const errors: unknown[] = [];
    const follower = await store.follow({
      role: 'matcher',
      onSettings: () => {},
      async onServices(present, removedIds) {
        await beforeApplying();
        for (const { record } of present) seen.set(record.id, parseRecord(record).name);
        for (const id of removedIds) seen.delete(id);
      },
      onError: (error) => errors.push(error),
    });
    return { follower, errors, names: () => new Set(seen.values()) };
  }

  it('shows a reader every change of concurrent commits, in order and without a gap', async () => {
    const crawls: unknown[] = [];
    for (let n = 0; n < 30; n++) {
      const crawl = await beginCrawl(store, await addSource(store, `s${n}.example`));
      // A third share a transaction, and the rest have one each.
      crawls.push({ ...crawl, neverRead: n % 3 === 0 });
    }
    const { follower, errors, names } = await follow();

    const commits = Promise.all(
      crawls.map((crawl, n) =>
        store.crawls.commitExternal(crawl, {
          ...GOOD_CRAWL,
          holdMs: 0,
          evidence: evidence([listing(`a${n}`), listing(`b${n}`)]),
        }),
      ),
    );
    const sequences: number[] = [];
    for (let after = 0; after < 60;) {
      const feed = await store.changes.feed(ADMIN, { after, limit: 7 });
      sequences.push(...feed.changes.map(({ sequence }) => sequence));
      after = feed.cursor;
    }
    await commits;

    expect(sequences).toEqual(Array.from({ length: 60 }, (_, n) => n + 1));
    await eventually(async () =>
      expect(await store.followers.progress()).toMatchObject({ pending: 0, matchers: 1 }),
    );
    expect(names().size).toBe(60);
    expect(errors).toEqual([]);
    await follower.close();
  });

  it('counts a lagging follower as pending, and reloads it when the log is pruned past it', async () => {
    const id = await addSource(store, 'pruned.example');
    await commitCrawl(store, id, evidence([listing('stays'), listing('goes')]));
    const stall = { gate: Promise.resolve(), open: () => {}, reached: false };
    const { follower, names } = await follow(() => ((stall.reached = true), stall.gate));
    await eventually(() => expect(follower.ready).toBe(true));

    stall.reached = false;
    stall.gate = new Promise((resolve) => (stall.open = resolve));
    await commitCrawl(store, id, evidence([listing('stays', { version: '2' }), listing('goes')]));
    await eventually(() => expect(stall.reached).toBe(true));
    await commitCrawl(store, id, evidence([listing('stays'), listing('comes')]));
    await store.housekeeping.prune({ ...SETTINGS.retention, maxChanges: 1 });
    expect((await store.followers.progress()).pending).toBeGreaterThan(0);
    expect(await store.changes.feed(ADMIN, { after: 1, limit: 5 })).toMatchObject({
      kind: 'expired',
    });

    stall.open();
    await eventually(async () => expect((await store.followers.progress()).pending).toBe(0));
    expect(['stays', 'goes', 'comes'].filter((name) => names().has(name))).toEqual([
      'stays',
      'comes',
    ]);
    await follower.close();
  });

  it('hides the whole history of a service that has become private, even once it is removed', async () => {
    const id = await addSource(store, 'secret.example');
    await commitCrawl(store, id, evidence([listing('marker')]));
    const shown = async () =>
      JSON.stringify(await store.changes.history(ANONYMOUS, { limit: 1000 })).includes('marker');
    expect(await shown()).toBe(true);

    await addSource(store, 'secret.example', { visibility: 'private' });
    expect(await shown()).toBe(false);
    await store.declarations.removeSource(ADMIN, id);
    expect(await shown()).toBe(false);
  });

  it('keeps only the latest revisions', async () => {
    const id = await addSource(store, 'busy.example');
    for (const version of ['1', '2', '3', '4'])
      await commitCrawl(store, id, evidence([listing('busy', { version })]));
    await store.housekeeping.prune({ ...SETTINGS.retention, revisions: 2 });
    const [service] = (await store.services.list(ADMIN, { sourceId: id }, { limit: 1 })).items;
    expect(await store.services.revisions(ADMIN, service.id)).toMatchObject([
      { revision: 3 },
      { revision: 2 },
    ]);
  });
});
