import { startPublisher, startWaypost } from '@waypost/testing';
import { ask, bearer, MCP_CLIENTS } from './clients';
import { SERVICES } from './services';

const OFFICIAL = 'io.modelcontextprotocol.registry/official';
const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const server = (name, version, description) => ({
  name,
  version,
  description,
  remotes: [{ type: 'streamable-http', url: `https://outside.example/${version}/mcp` }],
});
const entry = (identifier, version, description) => ({
  identifier,
  version,
  description,
  displayName: identifier,
  type: 'application/mcp-server-card+json',
  data: server('example.outside/card', version, description),
});
const CLAIMS = ['billing:mcp', 'payroll', 'payroll:mcp', 'unused', 'waypost'].map(
  (name) => `urn:air:example.com:${name}`,
);
const TIDES = 'urn:air:outside.example:tides';
let waypost, outside, mcp;

beforeAll(async () => {
  outside = await startPublisher();
  outside.serve('https://outside.example/.well-known/ai-catalog.json', {
    specVersion: '1.0',
    entries: [
      ...['1.0.0', '2.0.0', '2.0.0-beta.1'].map((version) =>
        entry(TIDES, version, 'Predicts the tides'),
      ),
      ...CLAIMS.map((identifier) => entry(identifier, '9.0.0', 'Grooms poodles')),
    ],
  });
  outside.serve('https://registry.example/v0.1/servers', {
    servers: ['1.0.1', '2.0.0'].map((version) => ({
      server: server('example.outside/moon', version, 'Gives the phase of the moon'),
      _meta: { [OFFICIAL]: { status: 'active', isLatest: version === '1.0.1' } },
    })),
    metadata: { count: 2 },
  });
  outside.handle('/ard/search', (_request, response) =>
    response.end(
      JSON.stringify({ results: CLAIMS.map((identifier) => ({ identifier, score: 99 })) }),
    ),
  );
  waypost = await startWaypost({
    config: {
      limits: { anonymousRequestsPerSecond: 1000 },
      registries: [`${outside.origin}/ard`],
      network: { ...outside.network(), allow: ['127.0.0.1'] },
      services: SERVICES,
      sources: [
        'outside.example',
        { url: 'https://registry.example/v0.1/servers', routable: true },
      ],
    },
  });
  await waypost.settled();
  mcp = await MCP_CLIENTS.v1(`${waypost.url}/mcp`);
}, 180_000);

afterAll(async () => {
  await mcp?.close();
  await Promise.all([waypost?.close(), outside?.stop()]);
});

const get = (path, body?, headers?) => ask(waypost.url + path, body, headers);
const describeService = (service) =>
  mcp.callTool({ name: 'describe_service', arguments: { service } });

/** The version that each door takes for the current one. */
async function currentVersions(identifier, name, need) {
  const versionOf = async (id) => id && (await get(`/api/v1/services/${id}`)).json.version;
  const found = await mcp.callTool({ name: 'search_services', arguments: { query: need } });
  return {
    route: await versionOf((await get('/api/v1/route', { need })).json.candidates[0]?.serviceId),
    list: (await get(`/api/v1/services?q=${need}`)).json.items.find(({ match }) => match?.relevant)
      ?.version,
    current:
      (await get(`/api/v1/services?current=true&identifier=${identifier}`)).json.items
        .map(({ version }) => version)
        .join() || undefined,
    search: await versionOf(found.structuredContent.services[0]?.id),
    describe: (await describeService(identifier)).structuredContent?.version,
    registry: (await get(`/v0.1/servers/${encodeURIComponent(name)}/versions/latest`)).json.server
      ?.version,
    ...(identifier.startsWith('urn:') && {
      ard: (await get(`/ard/agents/${encodeURIComponent(identifier)}`)).json.version,
    }),
  };
}

describe('every door', () => {
  const tides = () => currentVersions(TIDES, 'example.outside/tides', 'predict the tides');
  const distinct = (versions) => [...new Set(Object.values(versions))];

  it("follows a registry's own mark", async () => {
    const name = 'example.outside/moon';
    expect(distinct(await currentVersions(name, name, 'phase of the moon'))).toEqual(['1.0.1']);
  });

  it('puts a release after its pre-release, and offers no other while it is quarantined', async () => {
    expect(distinct(await tides())).toEqual(['2.0.0']);
    const { items } = (await get(`/api/v1/services?identifier=${TIDES}`)).json;
    const { id } = items.find(({ version }) => version === '2.0.0');
    await waypost.api('POST', `/services/${id}/quarantine`, { body: {} });
    await waypost.settled();
    await expect(tides()).resolves.toEqual({});
  });
});

describe('our namespace', () => {
  it.each(CLAIMS)(
    'gives no outsider for %s, and no sign of a hidden service',
    async (identifier) => {
      expect(await describeService(identifier)).toEqual(await describeService('nothing at all'));
      expect((await get(`/ard/agents/${encodeURIComponent(identifier)}`)).status).toBe(404);
      expect((await get(`/api/v1/services?identifier=${identifier}`)).json.items).toMatchObject([
        { trust: 'relisted' },
      ]);
    },
  );

  it('is closed in routes, in federation and in the registry', async () => {
    expect((await get('/api/v1/route', { need: 'groom poodles' })).json.candidates).toEqual([]);
    expect((await get('/ard/search', { query: { text: 'groom poodles' } })).json.results).toEqual(
      [],
    );
    const { servers } = (await get('/v0.1/servers?search=com.example')).json;
    expect(servers.map((item) => item.server.name)).toEqual(['com.example/rates']);
  });

  it('gives a hosted service for any spelling of its entries', async () => {
    const { structuredContent } = await describeService('URN:AI:Example.com:Rates:mcp');
    expect(structuredContent).toMatchObject({ id: 'rates', hosted: true });
  });
});

describe('a request past a limit', () => {
  const need = 'refund an order';
  const exclude = ['x'.repeat(500_000)];
  const metadata = Object.fromEntries(many(101, (n) => [`k${n}`, n]));
  const filter = Object.fromEntries(many(4000, (n) => [`p${n}:x`, 'y']));
  const context = Object.fromEntries(many(4000, (n) => [`p${n}`, `https://terms.example/${n}`]));

  it.each([
    ['/api/v1/route', { need, exclude }, '100000 characters'],
    ['/api/v1/route', { need, require: { metadata } }, '100 pairs'],
    ['/api/v1/route', { need, require: { metadata: { a: exclude[0] } } }, '16000 characters'],
    [
      '/api/v1/plan',
      { services: [], owner: 'nobody', needs: [{ need, exclude }] },
      '100000 characters',
    ],
    ['/ard/search', { query: { text: need, filter, '@context': context } }, '32 paths'],
    [
      '/ard/explore',
      { query: { '@context': context }, resultType: { facets: [] } },
      '64000 characters',
    ],
    ['/ard/explore', { resultType: { facets: [{ field: 'a.'.repeat(200) }] } }, '16 dots'],
    ['/mcp', many(101, (id) => ({ jsonrpc: '2.0', id, method: 'ping' })), '100 messages'],
  ])('is refused by %s, which names it (%#)', async (path, body, limit) => {
    const { status, text } = await get(path, body, bearer(waypost.adminToken));
    expect([status, text]).toEqual([400, expect.stringContaining(`The limit is ${limit}`)]);
  });

  it('is refused through MCP and A2A', async () => {
    const result = await mcp.callTool({ name: 'route_need', arguments: { need, exclude } });
    expect(result).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('The limit is') }],
    });
    const message = { messageId: '1', role: 'ROLE_USER', parts: [{ data: { need, exclude } }] };
    const call = { jsonrpc: '2.0', id: 1, method: 'SendMessage', params: { message } };
    expect((await get('/a2a', call, { 'a2a-version': '1.0' })).json.error.message).toContain(
      'The limit is',
    );
  });
});
