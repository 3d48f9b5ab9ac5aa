import { limitsSchema } from '@waypost/model';
import { createLogger } from '@waypost/runtime';
import { describeWithPostgres, startPostgres } from '@waypost/testing';
import { sql } from 'kysely';
import { openPostgres } from '../database/postgres';
import {
  addSource,
  ADMIN,
  beginCrawl,
  commitCrawl,
  configuredStore,
  evidence,
  GOOD_CRAWL,
  listing,
} from '../testing';

// PGlite has one connection, so nothing can race there. The log's test shares a transaction on it.
describeWithPostgres('crawls that share a statement or a transaction', () => {
  let server, database, store;
  let sites = 0;

  beforeAll(async () => {
    server = await startPostgres();
    const logger = createLogger({ level: 'silent' });
    database = await openPostgres(await server.createDatabase(), { logger });
    store = await configuredStore(database);
  });
  afterAll(async () => {
    await database?.close();
    await server?.close();
  });

  const rows = async (query) => (await query.execute(database.kysely)).rows;
  const newSource = (more?) => addSource(store, `site${++sites}.example`, more);
  const source = ({ sourceId }) => store.sources.getExternal(ADMIN, sourceId);
  const commit = (crawl, more = {}) =>
    store.crawls.commitExternal(crawl, {
      ...GOOD_CRAWL,
      holdMs: 0,
      evidence: evidence([listing('a')]),
      ...more,
    });

  async function begun(count) {
    const crawls: unknown[] = [];
    while (crawls.length < count) crawls.push(await beginCrawl(store, await newSource()));
    return crawls;
  }

  /** How many transactions last wrote these crawls' sources. */
  async function transactionsOf(crawls) {
    const ids = crawls.map(({ sourceId }) => sourceId);
    return (await rows(sql`select distinct xmin::text from sources where id = any(${ids})`)).length;
  }

  it('stores the same rows as commits that are made alone', async () => {
    await store.blocks.add(ADMIN, {
      kind: 'identifier',
      value: 'urn:air:partner.example:blocked',
    });
    const cases = [
      [{}, { evidence: evidence([listing('blocked'), listing('ü\0"\\\ud800', { version: '1' })]) }],
      [{ owner: 'sales', visibility: 'private', health: true }, { memory: { n: 1 } }],
      [{}, { evidence: evidence([listing('a', {}, { partial: true })], { registry: true }) }],
      [{}, { evidence: evidence([]) }],
      [
        {},
        {
          evidence: evidence([listing('a'), listing('b')]),
          limits: limitsSchema.parse({ sourceServices: 1 }),
          memoryWith: (problems) => ({ problems }),
        },
      ],
    ];

    async function storedBy(neverRead) {
      const commits: (() => Promise<boolean>)[] = [];
      const crawls: unknown[] = [];
      for (const [n, [declaration, result]] of cases.entries()) {
        const crawl = await beginCrawl(store, await addSource(store, `${n}.example`, declaration));
        const documents = store.crawls.documents(crawl);
        await documents.put({ url: `é${n}`, meta: { n }, body: Buffer.alloc(n, 0xff) });
        crawls.push(crawl);
        commits.push(() => commit({ ...crawl, neverRead }, { ...result, documents }));
      }
      expect(await Promise.all(commits.map((run) => run()))).not.toContain(false);

      const stored = { transactions: await transactionsOf(crawls) };
      for (const table of ['sources', 'services', 'documents', 'traces', 'probes', 'changes']) {
        const found = await rows(sql`select * from ${sql.table(table)}`);
        const texts = found.map((row) =>
          JSON.stringify(row, (key, value) =>
            /^(?:at|.*_at|sequence)$/.test(key) ? value !== null : value,
          ),
        );
        stored[table] = texts.sort();
      }
      for (const { sourceId } of crawls) await store.declarations.removeSource(ADMIN, sourceId);
      await rows(sql`truncate tombstones, revisions, changes`);
      return stored;
    }

    const alone = await storedBy(false);
    expect(alone).toMatchObject({
      transactions: 5,
      services: { length: 4 },
      probes: { length: 1 },
    });
    expect(await storedBy(true)).toEqual({ ...alone, transactions: 1 });
  });

  it('fences each commit by its own claim', async () => {
    const [late, ...others] = await begun(3);
    await store.schedule.yield(late, 0, 0);
    const current = await beginCrawl(store, late.sourceId);
    const documents = store.crawls.documents(late);
    await documents.put({ url: 'late', meta: {}, body: Buffer.from('late') });

    const outcomes = await Promise.all([
      commit(late, { documents, evidence: evidence([listing('late'), listing('later')]) }),
      commit({ ...others[0], claim: current.claim }, { evidence: evidence([]) }),
      ...[current, ...others].map((crawl) => commit(crawl)),
    ]);
    expect(outcomes).toEqual([false, false, true, true, true]);
    expect(await source(current)).toMatchObject({ services: 1, crawls: 1 });
    expect(await store.crawls.documents(current).get('late')).toBeUndefined();
  });

  it.each([
    ['services', commit],
    ['nothing', (crawl, more) => store.crawls.commitUntouched(crawl, { ...GOOD_CRAWL, ...more })],
  ])('commits %s once, and fails only the crawl that cannot be stored', async (_, run) => {
    const [twice, bad, good] = await begun(3);
    expect(new Set(await Promise.all([run(twice), run(twice)]))).toEqual(new Set([false, true]));
    expect(await Promise.allSettled([run(bad, { nextInMs: 1e300 }), run(good)])).toMatchObject([
      { status: 'rejected' },
      { value: true },
    ]);
    expect(await Promise.all([twice, bad, good].map(source))).toMatchObject([
      { crawls: 1 },
      { crawls: 0, services: 0 },
      { crawls: 1 },
    ]);
  });

  it('leaves no service behind a block that is added meanwhile', async () => {
    const crawls = await begun(4);
    const value = 'urn:air:partner.example:racing';
    const listed = { evidence: evidence([listing('racing'), listing('a')]) };
    await Promise.all([
      ...crawls.map((crawl) => commit(crawl, listed)),
      store.blocks.add(ADMIN, { kind: 'identifier', value }),
    ]);
    for (const crawl of crawls) expect(await source(crawl)).toMatchObject({ services: 1 });
  });

  it('gives a source that was removed and added again its history back', async () => {
    const id = await addSource(store, 'again.example');
    await commitCrawl(store, id, evidence([listing('a')]));
    await store.declarations.removeSource(ADMIN, id);
    const again = await beginCrawl(store, await addSource(store, 'again.example'));
    await Promise.all([again, ...(await begun(1))].map((crawl) => commit(crawl)));
    expect(await rows(sql`select revision from services where source_id = ${id}`)).toEqual([
      { revision: 2 },
    ]);
  });

  it('begins jobs together, a repeated one once, and ends each as its own result says', async () => {
    const ids = [await newSource(), await newSource()];
    const claims = await store.schedule.claimDue('external', 1000, 60_000);
    const jobs = ids.map((id) => claims.find(({ sourceId }) => sourceId === id));
    const begins = [...jobs, ...jobs].map((job) => store.schedule.begin(job, 60_000));
    const crawls = (await Promise.all(begins)).filter(Boolean);
    expect(crawls).toHaveLength(2);
    expect(new Set(crawls.map(({ sourceId }) => sourceId))).toEqual(new Set(ids));
    expect(await transactionsOf(crawls)).toBe(1);

    await Promise.all(
      crawls.map((crawl, n) => store.crawls.commitUntouched(crawl, { ...GOOD_CRAWL, failed: !n })),
    );
    expect(await Promise.all(crawls.map(source))).toMatchObject([
      { state: 'failing' },
      { state: 'ok' },
    ]);
    expect(await transactionsOf(crawls)).toBe(1);
  });

  it('finds every cached document of a large source, beside a small one', async () => {
    const crawls = await begun(2);
    const urls = [Array.from({ length: 250 }, (_, n) => `large${n}`), ['small']];
    for (const [n, crawl] of crawls.entries()) {
      const documents = store.crawls.documents(crawl);
      for (const url of urls[n]) await documents.put({ url, meta: {}, body: Buffer.from(url) });
      await documents.save();
    }
    const found = crawls.map((crawl, n) => {
      const documents = store.crawls.documents(crawl);
      return Promise.all(urls[n].map(async (url) => String((await documents.get(url))?.body)));
    });
    expect(await Promise.all(found)).toEqual(urls);
  });

  it.each([
    ['begins', (crawl) => store.schedule.begin(crawl, 60_000)],
    ['commits', commit],
    ['ends', (crawl) => store.crawls.commitUntouched(crawl, GOOD_CRAWL)],
  ])('%s the others while one source is locked', async (_, run) => {
    const [locked, free, later] = await begun(3);
    let waiting: Promise<unknown> | undefined;
    await database.kysely.transaction().execute(async (tx) => {
      await sql`select from sources where id = ${locked.sourceId} for update`.execute(tx);
      waiting = run(locked);
      expect(await run(free)).toBeTruthy();
      expect(await run(later)).toBeTruthy();
    });
    expect(await waiting).toBeTruthy();
  });
});
