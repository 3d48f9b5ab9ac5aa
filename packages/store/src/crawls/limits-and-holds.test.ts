import { MAX_CHANGE_BYTES } from '@waypost/catalog';
import { ANONYMOUS, limitsSchema } from '@waypost/model';
import {
  addSource,
  ADMIN,
  beginCrawl,
  configuredStore,
  describeOnBothDatabases,
  GOOD_CRAWL,
  evidence,
  listing,
} from '../testing';

describeOnBothDatabases('a source', (open) => {
  let database, store, id, url, limits;
  let sources = 0;

  const crawl = async (listings, rest = {}) =>
    store.crawls.commitExternal(await beginCrawl(store, id), {
      ...GOOD_CRAWL,
      evidence: evidence(listings, rest),
      holdMs: 0,
      limits: limitsSchema.parse(limits),
    });
  const services = async (caller = ADMIN) =>
    (await store.services.list(caller, { sourceId: id }, { limit: 1000 })).items;
  const names = async () => (await services()).map(({ name }) => name);
  const source = () => store.sources.getExternal(ADMIN, id);
  const expired = () => store.housekeeping.endExpiredHolds().then(source);
  const said = async () => (await source()).problems.map(({ message }) => message).join();
  const many = (count, prefix = 's', service = {}) =>
    Array.from({ length: count }, (_, index) => listing(`${prefix}${index}`, service));
  const iface = (capabilities = []) => ({
    protocol: 'mcp',
    protocolVersions: [],
    auth: { schemes: [] },
    features: {},
    capabilities,
  });
  const rows = (table) => database.kysely.selectFrom(table).selectAll().execute();

  beforeAll(async () => {
    database = await open();
    store = await configuredStore(database);
  });
  beforeEach(async () => {
    limits = {};
    id = await addSource(store, (url = `https://site${++sources}.example/`));
  });
  afterEach(async () => {
    await store.declarations.removeSource(ADMIN, id);
    for (const table of ['revisions', 'tombstones'])
      await database.kysely.deleteFrom(table).execute();
  });

  describe('with a hold', () => {
    const registry = { registry: true };
    beforeEach(async () => {
      await crawl(many(20), registry);
      await crawl([], registry);
    });

    it('loses nothing when the first page returns and the second fails', async () => {
      await crawl(many(10), { ...registry, complete: false });
      expect(await expired()).toMatchObject({
        state: 'held',
        services: 20,
        hold: { services: 10 },
      });

      await crawl([], { ...registry, complete: false, changesOnly: true });
      expect(await expired()).toMatchObject({ services: 20 });

      await crawl(many(10), registry);
      expect(await source()).toMatchObject({ state: 'ok', services: 10 });
    });

    it('does not expire until a crawl is complete again', async () => {
      await crawl([], { ...registry, complete: false });
      expect(await expired()).toMatchObject({ services: 20 });
      await crawl([], registry);
      await store.crawls.commitUntouched(await beginCrawl(store, id), {
        ...GOOD_CRAWL,
        failed: true,
      });
      expect(await expired()).toMatchObject({ services: 20 });
      await store.crawls.commitUntouched(await beginCrawl(store, id), GOOD_CRAWL);
      expect(await expired()).toMatchObject({ services: 0 });
    });

    it('still ends in time while a registry is asked only for changes', async () => {
      await crawl(many(12), { ...registry, complete: false, changesOnly: true });
      expect(await source()).toMatchObject({ services: 20, hold: { services: 8 } });
      expect(await expired()).toMatchObject({ services: 12 });
    });
  });

  it('keeps a service that may have moved into a new catalog that cannot be read', async () => {
    const unread = (address) => ({ unreadUrls: [address], unreadCatalogs: [address] });
    await crawl(many(3));
    await crawl(many(1), unread('https://partner.example/new.json'));
    expect(await names()).toEqual(['s0', 's1', 's2']);
    await crawl(many(1), unread('https://partner.example/s1.json'));
    expect(await names()).toEqual(['s0', 's1']);
  });

  it("keeps a service's id through a release while a new catalog cannot be read", async () => {
    const unread = ['https://partner.example/new.json'];
    await crawl([listing('a', { version: '1' })]);
    const [before] = await services();
    await crawl([listing('a', { version: '2' })], { unreadUrls: unread, unreadCatalogs: unread });
    expect(await services()).toMatchObject([{ id: before.id, version: '2' }]);
  });

  it.each([
    ['serviceBytes', 1000, { description: 'é'.repeat(600) }],
    ['serviceTags', 1, { tags: ['a', 'b'] }],
    ['serviceEntries', 1, { entries: [{}, {}] }],
    ['serviceInterfaces', 1, { interfaces: [iface(), iface()] }],
    [
      'serviceCapabilities',
      1,
      { interfaces: [iface(['a', 'b'].map((name) => ({ name, kind: 'tool' })))] },
    ],
  ])('keeps the last good state of a service that outgrows %s', async (limit, most, grown) => {
    limits = { [limit]: most };
    await crawl([listing('a', { version: '1' }), listing('b')]);
    await crawl([listing('a', { version: '2', ...grown }), listing('b'), listing('c', grown)]);
    expect(await services()).toMatchObject([{ version: '1', stale: true }, { stale: false }]);
    expect(await said()).toContain(`limits.${limit}`);
  });

  it('refuses a service that repeats one text too often to be written out', async () => {
    const description = 'x'.repeat(1_000_000);
    const tools = Array.from({ length: 5000 }, () => ({ name: 't', kind: 'tool', description }));
    await crawl([listing('a', { interfaces: [iface(tools)] }), listing('b')]);
    expect(await names()).toEqual(['b']);
  });

  it.each([
    ['sourceServices', 5],
    ['sourceBytes', 5 * 1200],
  ])('cannot pass %s by never being read whole', async (limit, most) => {
    limits = { [limit]: most };
    const text = { description: 'x'.repeat(1000) };
    for (const prefix of 'abc') await crawl(many(3, prefix, text), { complete: false });
    expect(await names()).toHaveLength(5);
    expect(await said()).toContain(`limits.${limit}`);
  });

  it('keeps, updates and shrinks what it stored before a limit', async () => {
    await crawl(many(6));
    limits = { sourceServices: 2 };
    await crawl(many(5, 's', { description: 'New' }));
    expect((await services()).map(({ description }) => description)).toEqual(Array(5).fill('New'));
    limits = { sourceBytes: 1 };
    await crawl(many(5));
    expect(await names()).toHaveLength(5);
  });

  it('does not widen the visibility of a service whose update found no room', async () => {
    await addSource(store, url, { headers: { Authorization: 'Bearer x' } });
    await crawl([listing('a', { description: 'Secret' })]);
    limits = { sourceBytes: 500 };
    await addSource(store, url, { headers: null });
    await crawl([listing('a', { description: 'x'.repeat(1000) })]);
    expect(await services()).toMatchObject([{ description: 'Secret' }]);
    expect(await services(ANONYMOUS)).toEqual([]);
  });

  it('stores the newest of too many versions, and the services beside them', async () => {
    limits = { serviceVersions: 2 };
    const versions = Array.from({ length: 200 }, (_, minor) =>
      listing('a', { version: `1.${minor}.0` }),
    );
    await crawl([...versions, listing('b', { version: '9.0.0' })]);
    const stored = (await services()).map(({ version }) => version);
    expect(new Set(stored)).toEqual(new Set(['1.198.0', '1.199.0', '9.0.0']));
    expect(await said()).toContain('limits.serviceVersions');
  });

  it('forgets its oldest tombstones and revisions when it churns, but no quarantine', async () => {
    limits = { sourceServices: 4, sourceHistoryBytes: 500 };
    await crawl([listing('stays'), ...many(2, 'a')]);
    const [first] = await services();
    await store.interventions.quarantine(ADMIN, first.id, 'Leaks');
    for (const prefix of 'bcdef') await crawl([listing('stays'), ...many(2, prefix)]);
    const tombstones = await rows('tombstones');
    expect(
      tombstones
        .map(({ identifier }) => identifier.slice(-2))
        .toSorted((a, b) => a.localeCompare(b)),
    ).toEqual(['a0', 'd0', 'd1', 'e0', 'e1']);
    expect((await rows('revisions')).length).toBeLessThanOrEqual(4);
  });

  it('drops the documents of earlier failures once they pass a bound', async () => {
    for (const name of ['a', 'b', 'c']) {
      const documents = store.crawls.documents(await beginCrawl(store, id, -1));
      await documents.get(name);
      await documents.put({ url: name, meta: {}, body: Buffer.alloc(10) });
      await documents.keepWithin({ documents: 9, bytes: 25 });
    }
    expect(await rows('documents')).toMatchObject([{ url: 'c' }]);
  });

  it('logs the part of a long text that changed', async () => {
    const long = 'x'.repeat(1_000_000);
    await crawl([listing('a', { description: `${long} before` })]);
    const { head } = await store.changes.position();
    await crawl([listing('a', { description: `${long} after` })]);
    const [{ differences }] = (await store.changes.feed(ADMIN, { after: head, limit: 1 })).changes;
    expect(JSON.stringify(differences).length).toBeLessThan(MAX_CHANGE_BYTES);
    expect(differences).toMatchObject([
      {
        truncated: true,
        before: expect.stringMatching(/^…x+ before$/),
        after: expect.stringMatching(/ after$/),
      },
    ]);
  });
});
