import { DAY_MS } from '@waypost/model';
import type { HostLimiter } from '@waypost/model';
import { a2aCard, catalogEntry, catalogOf, eventually } from '@waypost/testing';
import { CATALOG, codesOf, TestCrawler } from './crawler.fixture';

const crawler = new TestCrawler();
const CARD = 'https://a.example/card.json';
const NAMES = Array.from({ length: 30 }, (_, index) => `agent-${index}`);

function serveCard(description: string, headers = {}) {
  crawler.site.serve(CARD, a2aCard('billing', 'https://a.example/a2a', { description }), headers);
}

const description = async (options = {}) =>
  (await crawler.read(options)).listings[0]?.service.description;

afterEach(() => jest.restoreAllMocks());

describe('a recrawl', () => {
  it('costs one conditional request and no write when nothing changed', async () => {
    crawler.site.serveAgents('a.example', NAMES);
    await crawler.read();
    const [get, put] = [jest.spyOn(crawler.cache, 'get'), jest.spyOn(crawler.cache, 'put')];
    expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
    expect(crawler.site.requests).toMatchObject([{ status: 304 }]);
    expect([get.mock.calls.length, put.mock.calls.length]).toEqual([2, 0]);
  });

  it('fetches only the cards whose digests are new, and names those still in use', async () => {
    crawler.site.serveAgents('a.example', ['kept', 'dropped']);
    await crawler.read();
    crawler.site.serveAgents('a.example', ['kept', 'added']);
    const { inUse } = await crawler.read();
    expect(crawler.paths).toEqual(['/.well-known/ai-catalog.json', '/cards/added.json']);
    expect(inUse.map((url) => url.replace(/.*\//, '')).toSorted()).toEqual([
      'added.json',
      'ai-catalog.json',
      'kept.json',
      'robots.txt',
    ]);
  });

  it('notices a card that changed under an unchanged catalog with no digests', async () => {
    crawler.site.serve(
      CATALOG,
      catalogOf([catalogEntry('a.example', 'billing', 'a2a', { url: CARD })]),
    );
    serveCard('old');
    await crawler.read();
    serveCard('new');
    expect(await description()).toBe('new');
    expect(crawler.paths).toHaveLength(2);
  });

  it('shows a wrong digest, and keeps asking until the card fits it', async () => {
    crawler.site.serveAgents('a.example', ['billing']);
    const url = 'https://a.example/cards/billing.json';
    crawler.site.serve(url, a2aCard('billing', 'https://a.example/old'), {
      'cache-control': 'no-cache',
    });
    expect(codesOf(await crawler.read())).toEqual(['digest-mismatch']);
    crawler.site.serveAgents('a.example', ['billing']);
    expect(codesOf(await crawler.read())).toEqual([]);
  });

  it('is not unchanged when the crawl that filled the cache was never committed', async () => {
    crawler.site.serveAgents('a.example', ['billing']);
    await crawler.read();
    const { memory } = crawler;
    crawler.site.serveAgents('a.example', ['billing', 'rates']);
    await crawler.read();
    expect((await crawler.read({ memory })).names).toEqual(['billing', 'rates']);
  });

  it('stores its memory and its cache under the member names of earlier releases', async () => {
    crawler.site.serveAgents('a.example', ['billing']);
    await crawler.read();
    expect(crawler.memory).toMatchObject({ ways: [{ want: { url: CATALOG }, catalog: true }] });
    expect(crawler.memory.checks[0]).toMatchObject({ want: { url: CATALOG } });
    expect(crawler.cache.documents.get(CATALOG).meta).toMatchObject({
      held: { finalUrl: CATALOG },
    });
  });

  it('does without a cache or a memory that is lost or of another shape', async () => {
    crawler.site.serveAgents('a.example', ['billing']);
    await crawler.read();
    for (const document of crawler.cache.documents.values()) document.meta = { other: 'shape' };
    expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
    expect((await crawler.read({ memory: { ways: 7 } })).names).toEqual(['billing']);
  });
});

describe('HTTP caching', () => {
  beforeEach(() => void (crawler.source.url = CARD));

  it('asks nothing within max-age, which counts for a day at most', async () => {
    serveCard('old', { 'cache-control': 'public, Max-Age=31536000' });
    await crawler.read();
    serveCard('new');
    expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
    expect(crawler.paths).toEqual([]);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + DAY_MS + 1000);
    expect(await description()).toBe('new');
  });

  it.each([
    { 'cache-control': 'max-age=600, no-cache' },
    { 'cache-control': 'no-store, max-age=600' },
    { 'cache-control': 'max-age=600', age: '600' },
    { expires: '0' },
  ])('asks again after %j', async (headers) => {
    serveCard('old', headers);
    await crawler.read();
    serveCard('new');
    expect(await description()).toBe('new');
  });

  it('revalidates by Last-Modified', async () => {
    const modified = 'Wed, 01 Jan 2025 00:00:00 GMT';
    crawler.site.handle(CARD, ({ headers }, response) => {
      if (headers['if-modified-since'] === modified) return response.writeHead(304).end();
      response.writeHead(200, { 'last-modified': modified });
      return response.end(JSON.stringify(a2aCard('billing', 'https://a.example/a2a')));
    });
    await crawler.read();
    expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
    expect(crawler.site.requests).toMatchObject([{ status: 304 }]);
  });

  it('goes past freshness and validators when forced', async () => {
    serveCard('old', { 'cache-control': 'max-age=600', etag: '"stuck"' });
    await crawler.read();
    serveCard('new', { etag: '"stuck"' });
    expect(await description({ force: true })).toBe('new');
  });
});

describe('a crawl that yields', () => {
  async function toTheEnd(options: object) {
    const startedAt = crawler.nextStart();
    const paths = [];
    for (let slices = 1; slices < 200; slices++) {
      const resolution = await crawler.crawl({ startedAt, ...options });
      paths.push(...crawler.paths);
      if (resolution.outcome !== 'yielded') return { resolution, slices, paths };
    }
    throw new Error('It makes no progress');
  }

  it.each([false, true])(
    'asks for nothing twice, even with no budget at all (forced: %s)',
    async (force) => {
      crawler.site.serveAgents('a.example', NAMES);
      crawler.site.fault('/cards/agent-3.json', { status: 500 });
      const whole = await crawler.read();
      if (!force) crawler.cache.documents.clear();
      const { resolution, slices, paths } = await toTheEnd({
        budgetMs: 0,
        force,
        memory: undefined,
      });
      expect(slices).toBeGreaterThan(3);
      expect(resolution).toMatchObject({ evidence: whole.evidence, problems: whole.problems });
      expect(paths).toHaveLength(NAMES.length + 3);
    },
  );

  it('takes a slot for each request, and yields when the next is far off', async () => {
    crawler.site.serveAgents('a.example', ['billing']);
    const reserve = jest.fn<ReturnType<HostLimiter['reserve']>, any>(async () => ({
      granted: true,
      waitMs: 1,
    }));
    await crawler.read({ limiter: { reserve }, budgetMs: 60_000 });
    expect(reserve.mock.calls.map(([host, rate]) => `${host} ${rate}`)).toEqual(
      crawler.site.requests.map(() => 'a.example 10'),
    );
    reserve.mockResolvedValue({ granted: false, waitMs: 9000 });
    const resolution = await crawler.crawl({ limiter: { reserve }, budgetMs: 60_000 });
    expect(resolution).toEqual({ outcome: 'yielded', resumeInMs: 9000 });
    expect(crawler.site.requests).toEqual([]);
  });

  it('pauses as a card’s server asks, and tries that card once more', async () => {
    crawler.site.serveAgents('a.example', ['billing']);
    crawler.site.fault('/cards/billing.json', { status: 429, headers: { 'retry-after': '3' } });
    const options = { startedAt: crawler.nextStart(), budgetMs: 60_000 };
    expect(await crawler.crawl(options)).toEqual({ outcome: 'yielded', resumeInMs: 3000 });
    expect(await crawler.read(options)).toMatchObject({
      retryAfterMs: 3000,
      listings: [{ partial: true }],
    });
    expect(crawler.paths).toEqual(['/cards/billing.json']);
  });

  it('does so at once when aborted, and reports no failure', async () => {
    crawler.site.serveAgents('a.example', ['billing', 'rates']);
    crawler.site.fault('/cards/rates.json', 'hang');
    const stop = new AbortController();
    const startedAt = crawler.nextStart();
    const onProgress = jest.fn();
    const crawling = crawler.crawl({ startedAt, signal: stop.signal, onProgress });
    await eventually(() => expect(onProgress).toHaveBeenCalledWith(3));
    stop.abort();
    expect(await crawling).toMatchObject({ outcome: 'yielded' });
    crawler.site.heal();
    expect(await crawler.read({ startedAt })).toMatchObject({ unreadUrls: [] });
  });
});

it('leaves a host alone once it keeps failing', async () => {
  const names = [...NAMES, ...NAMES.map((name) => `${name}-b`)];
  crawler.site.serveAgents('a.example', names);
  for (const name of names) crawler.site.fault(`/cards/${name}.json`, { status: 502 });
  expect((await crawler.read()).listings.filter(({ partial }) => partial)).toHaveLength(60);
  expect(crawler.paths.length).toBeLessThan(30);
});
