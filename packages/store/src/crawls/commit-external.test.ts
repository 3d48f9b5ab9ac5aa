import { ANONYMOUS } from '@waypost/model';
import { sql } from 'kysely';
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
} from '../testing';

describeOnBothDatabases('committing a crawl', (open) => {
  let database, store, id;
  let sources = 0;

  const crawl = (listings, rest?, holdMs?) =>
    commitCrawl(store, id, evidence(listings, rest), holdMs);
  const services = async (filter = {}) =>
    (await store.services.list(ADMIN, { sourceId: id, ...filter }, { limit: 1000 })).items;
  const names = async (filter?) => (await services(filter)).map(({ name }) => name);
  const source = () => store.sources.getExternal(ADMIN, id);
  const many = (count, prefix = 's') =>
    Array.from({ length: count }, (_, index) => listing(`${prefix}${index}`));

  beforeAll(async () => {
    database = await open();
    store = await configuredStore(database);
  });
  beforeEach(async () => {
    id = await addSource(store, `site${++sources}.example`);
  });
  afterEach(() => store.declarations.removeSource(ADMIN, id));

  it('adds, updates and removes, and logs each with its differences', async () => {
    const { head } = await store.changes.position();
    await crawl([listing('a'), listing('b')]);
    await crawl([listing('a', { description: 'New' })]);

    expect(await services()).toMatchObject([
      { name: 'a', description: 'New', revision: 2, stale: false },
    ]);
    expect((await store.changes.feed(ADMIN, { after: head, limit: 10 })).changes).toMatchObject([
      { kind: 'added', actor: 'admin' },
      { kind: 'added' },
      { kind: 'removed', identifier: 'urn:air:partner.example:b', actor: 'crawler' },
      { kind: 'updated', differences: [{ field: 'description', after: 'New' }] },
    ]);
    expect(await source()).toMatchObject({ state: 'ok', crawls: 2, services: 1 });
  });

  it('writes no service row when nothing differs', async () => {
    const versions = async () =>
      (await sql`select xmin::text from services order by id`.execute(database.kysely)).rows;
    await crawl(many(3));
    const before = await versions();
    await crawl(many(3));
    expect(await versions()).toEqual(before);
  });

  it('keeps the last good services through a failure, with their age', async () => {
    await crawl([listing('a')]);
    const [{ verifiedAt }] = await services();
    await store.crawls.commitUntouched(await beginCrawl(store, id), {
      ...GOOD_CRAWL,
      failed: true,
    });

    expect(await services()).toMatchObject([{ name: 'a', stale: true, verifiedAt }]);
    expect(await source()).toMatchObject({ state: 'failing', failures: 1, crawls: 2 });
  });

  it.each([
    ['an unreadable document', { unreadUrls: ['https://partner.example/b.json'] }],
    ['a faulty entry', { unreadIdentifiers: ['urn:ai:Partner.example:b'] }],
    ['a crawl that was cut short', { complete: false }],
  ])('does not remove on the evidence of %s', async (_, doubt) => {
    await crawl([listing('a'), listing('b')]);
    await crawl([listing('a')], doubt);
    expect(await services()).toMatchObject([{ stale: false }, { name: 'b', stale: true }]);

    await crawl([listing('a'), listing('b')]);
    expect(await services()).toMatchObject([{ stale: false }, { stale: false, revision: 1 }]);
  });

  it('does not let a partial reading replace a whole one, even of another version', async () => {
    await crawl([listing('a', { version: '1.0.0', description: 'Whole' })]);
    await crawl([listing('a', {}, { partial: true })]);
    expect(await services()).toMatchObject([{ description: 'Whole', stale: true }]);
  });

  it('removes what a registry withdraws, and leaves what it was not asked about', async () => {
    await crawl(many(3), { registry: true });
    await crawl([], {
      registry: true,
      complete: false,
      withdrawn: [{ identifier: 'urn:air:partner.example:s1' }],
    });
    expect(await services()).toMatchObject([
      { name: 's0', stale: false, routable: false },
      { name: 's2' },
    ]);
  });

  it('takes a new version as an update, and lists several side by side', async () => {
    await crawl([listing('a', { version: '1' })]);
    const [first] = await services();
    await crawl([listing('a', { version: '2' })]);
    expect(await services()).toMatchObject([{ id: first.id, version: '2', revision: 2 }]);

    await crawl([listing('a', { version: '1' }), listing('a', { version: '2' })]);
    expect((await services()).map(({ version }) => version).toSorted((a, b) => a - b)).toEqual([
      '1',
      '2',
    ]);
  });

  it.each([
    [1, 0, 'held'],
    [10, 4, 'held'],
    [12, 6, 'ok'],
    [6, 1, 'ok'],
  ])('going from %i services to %i leaves the source %s', async (before, after, state) => {
    await crawl(many(before));
    await crawl(many(after));
    expect(await source()).toMatchObject({ state, services: state === 'held' ? before : after });
  });

  it('applies additions during a hold, and keeps it until the listing returns', async () => {
    await crawl(many(2));
    await crawl(many(3, 't'));
    const { hold } = await source();
    await crawl(many(3, 't'));
    await store.crawls.commitUntouched(await beginCrawl(store, id), GOOD_CRAWL);
    expect(await source()).toMatchObject({
      state: 'held',
      services: 5,
      hold: { ...hold, services: 2 },
    });
    expect(await names({ held: true })).toEqual(['s0', 's1']);

    await crawl([...many(2), ...many(3, 't')]);
    expect(await source()).toMatchObject({ state: 'ok', services: 5, hold: undefined });
    expect(await names({ held: true })).toEqual([]);
  });

  it('ends a hold when it is accepted, or when its time is up', async () => {
    await crawl(many(2));
    await crawl([]);
    await store.housekeeping.endExpiredHolds();
    expect(await store.sources.acceptRemoval(ADMIN, id)).toBe(2);
    expect(await store.sources.acceptRemoval(ADMIN, id)).toBeUndefined();

    await crawl(many(2));
    await crawl([], {}, 0);
    await store.housekeeping.endExpiredHolds();
    expect(await source()).toMatchObject({ state: 'ok', services: 0 });
  });

  it('ignores a worker that wakes after another took over its lease', async () => {
    const late = await beginCrawl(store, id, -1);
    const current = await beginCrawl(store, id);
    expect(current.abandoned).toBe(1);
    await store.crawls.commitExternal(current, {
      ...GOOD_CRAWL,
      evidence: evidence([listing('new')]),
      holdMs: 0,
    });

    expect(
      await store.crawls.commitExternal(late, {
        ...GOOD_CRAWL,
        evidence: evidence([listing('old')]),
        holdMs: 0,
      }),
    ).toBe(false);
    expect(await store.crawls.commitUntouched(late, GOOD_CRAWL)).toBe(false);
    expect(await names()).toEqual(['new']);
  });

  it('keeps documents for the next worker, but none from one that lost its claim', async () => {
    const document = (url, text) => ({ url, meta: { etag: text }, body: Buffer.from(text) });
    const first = store.crawls.documents(await beginCrawl(store, id, -1));
    for (const [url, text] of [
      ['a', 'one'],
      ['b', ''],
      ['c', 'three'],
    ])
      await first.put(document(url, text));
    await first.save();

    const second = store.crawls.documents(await beginCrawl(store, id));
    await first.put(document('a', 'late'));
    await first.save();
    expect(await Promise.all(['a', 'b', 'c', 'd'].map((url) => second.get(url)))).toEqual([
      document('a', 'one'),
      document('b', ''),
      document('c', 'three'),
      undefined,
    ]);

    await second.keepOnly(['c']);
    expect(await second.get('a')).toBeUndefined();
  });

  it('stores any text that a publisher can write', async () => {
    const odd = `a\0b\ud800"{}\\${Array.from({ length: 3000 }, (_, n) => (n * 7919) % 1000).join('')}`;
    const metadata = JSON.parse('{"__proto__":{"admin":true}}');
    const found = [listing(odd, { version: odd, tags: [odd], metadata })];
    await crawl(found);
    await crawl(found);
    expect(await services()).toMatchObject([{ name: odd, revision: 1, stale: false }]);
    expect(JSON.stringify((await services())[0].metadata)).toBe('{"__proto__":{"admin":true}}');
  });

  it('keeps a block across recrawls, and reads the source again when it is lifted', async () => {
    const found = [listing('a'), listing('b', {}, { via: ['https://cards.bad.example/b.json'] })];
    await crawl(found);
    const { block, removed } = await store.blocks.add(ADMIN, {
      kind: 'domain',
      value: 'Bad.example',
    });
    expect(removed).toBe(1);
    await crawl(found);
    expect(await names()).toEqual(['a']);
    expect(await source()).toMatchObject({ crawling: false, problems: [{ code: 'blocked' }] });

    await store.blocks.remove(ADMIN, block.id);
    expect(await source()).toMatchObject({ crawling: true });
  });

  it('keeps a quarantine when a service leaves and returns', async () => {
    await crawl(many(2));
    const [, second] = await services();
    await store.interventions.quarantine(ADMIN, second.id, 'Leaks');
    await crawl(many(1));
    await crawl(many(2));
    expect((await services())[1]).toMatchObject({
      quarantine: { reason: 'Leaks' },
      createdAt: second.createdAt,
      revision: 2,
    });
  });

  it('does not let a new version, listed beside the old, escape a quarantine', async () => {
    const [first, second] = ['1', '2'].map((version) => listing('a', { version }));
    await crawl([first]);
    await store.interventions.quarantine(ADMIN, (await services())[0].id, 'Leaks');
    await crawl([first, second, listing('b')]);
    expect(await names({ quarantined: false })).toEqual(['b']);
  });

  it('keeps a pinned service at its revision until it is unpinned', async () => {
    await crawl([listing('a', { version: '1' })]);
    await crawl([listing('a', { version: '2' })]);
    const [service] = await services();
    expect(await store.interventions.pin(ADMIN, service.id, 9)).toBe('no-such-revision');
    await store.interventions.pin(ADMIN, service.id, 1);
    await crawl([listing('a', { version: '3' })]);
    expect(await services()).toMatchObject([{ version: '1', pinnedRevision: 1 }]);

    await store.interventions.unpin(ADMIN, service.id);
    await crawl([listing('a', { version: '3' })]);
    expect(await services()).toMatchObject([{ version: '3', pinnedRevision: undefined }]);
  });

  it('lets one source win an identifier, among those that the caller may see', async () => {
    await crawl([listing('a', {}, { trust: 'unverified' })]);
    const rival = await addSource(store, 'rival.example', {
      headers: { Authorization: 'Bearer x' },
    });
    await commitCrawl(
      store,
      rival,
      evidence([listing('a', { identifier: 'urn:ai:PARTNER.example:a' })]),
    );

    expect(await services()).toMatchObject([{ trust: 'relisted' }]);
    expect(await store.services.list(ANONYMOUS, {}, { limit: 9 })).toMatchObject({
      total: 1,
      items: [{ trust: 'unverified' }],
    });
    expect((await store.services.facets(ANONYMOUS, {})).trust).toEqual([
      { value: 'unverified', count: 1 },
    ]);
    await store.declarations.removeSource(ADMIN, rival);
  });
});
