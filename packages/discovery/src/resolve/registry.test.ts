import { CATALOG, codesOf, TestCrawler } from './crawler.fixture';

const crawler = new TestCrawler();
let servers: { name: string; updatedAt: string; status: string }[];

beforeEach(() => {
  servers = Array.from({ length: 7 }, (_, day) => ({
    name: `com.example/server-${day}`,
    updatedAt: `2025-01-0${day + 1}T00:00:00.000Z`,
    status: 'active',
  }));
  crawler.site.handle('/v0.1/servers', ({ url = '' }, response) => {
    const query = new URL(url, CATALOG).searchParams;
    const since = query.get('updated_since');
    const from = Number(query.get('cursor'));
    const all = servers.filter((one) => (since ? one.updatedAt > since : one.status !== 'deleted'));
    const page = all.slice(from, from + 3).map(({ name, ...official }) => ({
      server: {
        name,
        version: '1.0.0',
        description: name,
        remotes: [{ type: 'sse', url: `https://a.example/${name}` }],
      },
      _meta: { 'io.modelcontextprotocol.registry/official': official },
    }));
    const nextCursor = from + 3 < all.length ? String(from + 3) : undefined;
    response.end(JSON.stringify({ servers: page, metadata: { count: page.length, nextCursor } }));
  });
});

it.each(['a.example', 'https://a.example/v0.1', 'https://a.example/v0.1/servers'])(
  'reads every page of the registry at %s, and asks none of its servers',
  async (url) => {
    crawler.source.url = url;
    const read = await crawler.read();
    expect(read).toMatchObject({
      registry: true,
      complete: true,
      names: servers.map(({ name }) => name),
    });
    expect(crawler.site.requests.filter(({ path }) => path.includes('com.example'))).toEqual([]);
  },
);

it('then asks only for what changed, deletions included', async () => {
  await crawler.read();
  expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
  expect(crawler.paths).toEqual([expect.stringContaining('updated_since=2025-01-07')]);

  Object.assign(servers[0]!, { status: 'deleted', updatedAt: '2025-02-01T00:00:00.000Z' });
  servers.push({
    name: 'com.example/new',
    status: 'active',
    updatedAt: '2025-02-02T00:00:00.000Z',
  });
  expect(await crawler.read()).toMatchObject({
    names: ['com.example/new'],
    withdrawn: [{ identifier: 'com.example/server-0', version: '1.0.0' }],
    complete: false,
  });
  expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
  expect(await crawler.read({ force: true })).toMatchObject({
    complete: true,
    names: { length: 7 },
  });
});

it('marks the evidence incomplete while a page is missing, and reads the whole list next time', async () => {
  crawler.site.fault('https://a.example/v0.1/servers?limit=100&cursor=3', { status: 500 });
  expect(await crawler.read()).toMatchObject({ complete: false, names: { length: 3 } });
  crawler.site.heal();
  expect(await crawler.read()).toMatchObject({ complete: true, names: { length: 7 } });
});

it('ends at a cursor that repeats', async () => {
  crawler.site.serve('/v0.1/servers', { servers: [], metadata: { count: 0, nextCursor: 'same' } });
  const read = await crawler.read();
  expect([read.complete, codesOf(read)]).toEqual([false, ['endless-list']]);
});
