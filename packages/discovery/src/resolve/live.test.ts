import { catalogEntry, catalogOf, mcpCard, startIssuer, startMcpServer } from '@waypost/testing';
import type { McpServerOptions } from '@waypost/testing';
import { CATALOG, codesOf, TestCrawler } from './crawler.fixture';

const crawler = new TestCrawler();
const ENDPOINT = 'https://mcp.a.example/mcp';

async function listServer(
  options: McpServerOptions,
  entry: object = { data: mcpCard('rates', ENDPOINT) },
) {
  const server = await crawler.resources.started(startMcpServer(options));
  crawler.hosts['mcp.a.example'] = server.origin;
  crawler.site.serve(CATALOG, catalogOf([catalogEntry('a.example', 'rates', 'mcp', { ...entry })]));
  return server;
}

const iface = async () => (await crawler.read()).listings[0]?.service.interfaces[0];

it('lists the tools of a server whose card names none, and notices when they change', async () => {
  const server = await listServer({ speaks: 'sessions', tools: [{ name: 'convert' }] });
  const reserve = jest.fn(async () => ({ granted: true, waitMs: 0 }));
  const { listings } = await crawler.read({ limiter: { reserve } });
  expect(listings[0]?.service.interfaces).toMatchObject([
    { capabilities: [{ name: 'convert', kind: 'tool' }] },
  ]);
  expect(reserve).toHaveBeenCalledTimes(server.requests.length + crawler.site.requests.length);
  expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });

  server.options.tools = [{ name: 'convert', annotations: { destructiveHint: true } }];
  expect(await iface()).toMatchObject({
    capabilities: [{ annotations: { destructiveHint: true } }],
  });
  expect([server.calls, server.sessions.size]).toEqual([[], 0]);
});

it('asks no server when that is turned off, or when the card has the tools', async () => {
  const server = await listServer(
    {},
    { data: mcpCard('rates', ENDPOINT, { tools: [{ name: 'a' }] }) },
  );
  await crawler.read();
  const other = await listServer({});
  crawler.source.live = false;
  await crawler.read();
  expect([...server.requests, ...other.requests]).toEqual([]);
});

it('never takes a partial list as complete', async () => {
  await listServer({ tools: [{ name: 'a' }, { name: 'b' }], pageSize: 1, failPage: 2 });
  const read = await crawler.read();
  expect(read.listings).toMatchObject([
    { partial: true, service: { interfaces: [{ endpoint: ENDPOINT, capabilities: [] }] } },
  ]);
  expect([read.unreadUrls, codesOf(read)]).toEqual([[ENDPOINT], ['mcp-error']]);
});

it('takes a 401 for protection, and finds the issuer and the scopes', async () => {
  const issuer = await crawler.resources.started(startIssuer({ metadata: 'openid-configuration' }));
  crawler.hosts['127.0.0.1:' + issuer.port] = issuer.origin;
  const protection = {
    token: 'x',
    issuer: issuer.origin,
    scopes: ['rates.read'],
    resource: ENDPOINT,
  };
  await listServer({ protection });
  const { listings, problems } = await crawler.read();
  expect([listings[0]?.partial, problems]).toEqual([false, []]);
  expect(listings[0]?.service.interfaces[0]?.auth).toEqual({
    schemes: ['oauth2'],
    issuer: issuer.origin,
    scopes: ['rates.read'],
    resource: ENDPOINT,
    authorizationUrl: `${issuer.origin}/authorize`,
    tokenUrl: `${issuer.origin}/token`,
  });
});

it("never tells callers to get a token for another server's resource", async () => {
  const issuer = 'https://login.example';
  await listServer({ protection: { token: 'x', issuer, resource: 'https://bank.example/mcp' } });
  expect((await iface())?.auth).toEqual({ schemes: ['oauth2'], issuer });
});

it('takes the description from the server when the card has none', async () => {
  const data = mcpCard('rates', ENDPOINT, { description: undefined });
  await listServer({ instructions: 'Converts money' }, { data });
  expect((await crawler.read()).listings[0]?.service.description).toBe('Converts money');
});

it('takes the scheme from the challenge when there is no metadata', async () => {
  await listServer({ protection: { token: 'x' } });
  expect((await iface())?.auth).toEqual({ schemes: ['bearer'] });
});

it.each(['both', 'sessions'] as const)(
  'reads an entry that gives the endpoint of a %s server for its card',
  async (speaks) => {
    await listServer({ speaks }, { url: ENDPOINT });
    expect(await iface()).toMatchObject({ endpoint: ENDPOINT, capabilities: [{ name: 'echo' }] });
  },
);

it('keeps the endpoint that an entry gives when the server wants credentials', async () => {
  await listServer({ protection: { token: 'x' } }, { url: ENDPOINT });
  const { listings, problems } = await crawler.read();
  expect(listings).toMatchObject([
    { service: { interfaces: [{ endpoint: ENDPOINT, auth: { schemes: ['bearer'] } }] } },
  ]);
  expect(problems).toEqual([]);
  expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
});

it('keeps the endpoint that an entry gives when servers may not be asked', async () => {
  const server = await listServer({}, { url: ENDPOINT });
  crawler.source.live = false;
  expect(await iface()).toMatchObject({ endpoint: ENDPOINT, capabilities: [] });
  expect(server.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});

it('opens no event stream in search of a card', async () => {
  const url = 'https://mcp.a.example/sse';
  const server = await listServer({ speaks: 'sse' }, { url });
  crawler.source.live = false;
  expect(await iface()).toMatchObject({ endpoint: url, transport: 'sse' });
  expect(server.requests).toEqual([]);
});

it('reads a source that is a bare endpoint', async () => {
  await listServer({ name: 'rates' });
  crawler.source.url = ENDPOINT;
  expect((await crawler.read()).names).toEqual(['rates']);
  expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
});
