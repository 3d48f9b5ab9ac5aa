import { createHash } from 'node:crypto';
import { eventually, startWaypost } from '@waypost/testing';
import { ask, bearer, MCP_CLIENTS } from './clients';
import { SERVICES } from './services';

const PUBLIC_URL = 'https://example.com/ai';
const PROFILE = { ucp: { version: '2026-08-25', services: {}, payment_handlers: {} } };
let waypost;
const get = (path, headers?) => ask(waypost.url + path, undefined, headers);

const config = (name) => ({
  host: { name, publicUrl: PUBLIC_URL },
  defaults: { proxy: true },
  services: SERVICES,
  security: { contact: ['mailto:security@example.com'] },
  ucp: { profile: PROFILE },
  limits: { anonymousRequestsPerSecond: 5 },
});

beforeAll(async () => {
  waypost = await startWaypost({ config: config('Example Corp'), args: ['--watch'] });
  await waypost.settled();
}, 180_000);

afterAll(() => waypost?.close());

it.each([
  '/',
  '/llms.txt',
  '/robots.txt',
  '/.well-known/api-catalog',
  '/.well-known/security.txt',
  '/.well-known/agent-card.json',
  '/.well-known/mcp.json',
  '/agents/waypost/ai-card.json',
])('starts every link of %s at publicUrl, and shows no private service', async (path) => {
  const { text, headers } = await get(path);
  expect(text).toContain(PUBLIC_URL);
  expect(text).not.toMatch(/127\.0\.0\.1|https:\/\/example\.com\/(?!ai)|payroll/);
  expect((await get(path, { 'if-none-match': headers.get('etag') })).status).toBe(304);
});

it('serves a front page that its own policy lets be styled, with the links that crawlers seek', async () => {
  const { text, headers } = await get('/');
  const style = createHash('sha256')
    .update(/<style>([^]*)<\/style>/.exec(text)![1])
    .digest('base64');
  expect(headers.get('content-security-policy')).toContain(
    `default-src 'none'; style-src 'sha256-${style}'`,
  );
  const script = createHash('sha256')
    .update(/<script type="module">([^]*)<\/script>/.exec(text)![1])
    .digest('base64');
  expect(headers.get('content-security-policy')).toContain(`; script-src 'sha256-${script}';`);
  expect(text).toContain(`href="${PUBLIC_URL}/console/services/rates/connect"`);
  expect(text).toContain('Exchange Rates');
  expect(text).toContain(`<link rel="ard" href="${PUBLIC_URL}/.well-known/ard.json"`);
  expect((await get('/', { accept: 'text/markdown' })).text).toBe((await get('/llms.txt')).text);
});

it.each(['/', '/.well-known/ai-catalog.json', '/.well-known/api-catalog'])(
  'has Link headers on %s',
  async (path) => {
    const { headers } = await fetch(waypost.url + path, { method: 'HEAD' });
    const relations = [
      ...headers.get('link')!.matchAll(/<https:\/\/example\.com\/ai\/[^>]+>; rel="(.+?)"/g),
    ];
    expect(relations.map(([, rel]) => rel)).toEqual([
      'ai-catalog',
      'ard',
      'mcp',
      'api-catalog',
      'service-desc',
    ]);
  },
);

it('serves the small files', async () => {
  expect((await get('/robots.txt')).text).toContain(
    `\nAgentmap: ${PUBLIC_URL}/.well-known/ard.json\n`,
  );
  expect((await get('/llms.txt')).text).toMatch(/^# Example Corp\n\n> .*\n\n## Machine access\n/);
  expect((await get('/.well-known/ucp')).json).toEqual(PROFILE);
  expect((await get('/.well-known/api-catalog')).json.linkset).toContainEqual(
    expect.objectContaining({
      anchor: `${PUBLIC_URL}/agents/rates/mcp`,
      'service-desc': [{ href: `${PUBLIC_URL}/agents/rates/mcp/server-card` }],
    }),
  );
});

it.each(['/agents/billing/a2a', '/ai/agents/billing/a2a'])(
  'serves the OAuth metadata at …%s',
  async (path) => {
    const { json } = await get(`/.well-known/oauth-protected-resource${path}`);
    expect(json.resource).toBe(`${PUBLIC_URL}/agents/billing/a2a`);
  },
);

it('serves each of its own entries’ documents, with the digest that the entry gives', async () => {
  const { entries } = (await get('/.well-known/ai-catalog.json')).json;
  const own = entries.filter(({ identifier }) =>
    identifier.startsWith('urn:air:example.com:waypost'),
  );
  expect(own).toHaveLength(4);
  for (const { url, digest } of own) {
    const { text } = await get(url.slice(PUBLIC_URL.length));
    expect(`sha256:${createHash('sha256').update(text).digest('hex')}`).toBe(digest);
  }
});

it.each([
  ['/ard/search', {}],
  ['/mcp', {}],
  ['/a2a', {}],
  ['/v0.1/servers', undefined],
])('holds anonymous callers of %s to the rate limit', async (path, body) => {
  const refused = await eventually(async () => {
    const answers = await Promise.all(
      Array.from({ length: 12 }, () => ask(waypost.url + path, body)),
    );
    return answers.find(({ status }) => status === 429) ?? false;
  });
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
});

it('counts each message of an MCP batch toward the rate limit', async () => {
  const batch = Array.from({ length: 100 }, (_, id) => ({ jsonrpc: '2.0', id, method: 'ping' }));
  await eventually(
    async () => (await ask(`${waypost.url}/mcp`, batch.slice(0, 2))).status === 200,
    { everyMs: 500 },
  );
  expect((await ask(`${waypost.url}/mcp`, batch)).status).toBe(429);
});

it('offers no call_tool unless it is turned on', async () => {
  const client = await MCP_CLIENTS.v1(`${waypost.url}/mcp`, bearer(waypost.adminToken));
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    'search_services',
    'route_need',
    'describe_service',
  ]);
  const call = { name: 'call_tool', arguments: { service: 'rates', tool: 'convert' } };
  await expect(client.callTool(call)).rejects.toThrow(/Unknown tool/);
  await client.close();
});

it('follows a change of the settings', async () => {
  await waypost.writeConfig(config('Renamed Corp'));
  for (const path of ['/', '/llms.txt', '/.well-known/agent-card.json']) {
    await eventually(async () => expect((await get(path)).text).toContain('Renamed Corp'));
  }
});
