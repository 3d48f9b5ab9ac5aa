import { ADMIN_TOKEN, staticService, useEstate } from './estate';

const MARKER = 'zebrafinch';
const NEED = 'reconcile the ledger';

const estate = useEstate(() => {
  estate.publisher.serveAgents(`${MARKER}.example`, [MARKER], {
    description: `Can ${NEED} for ${MARKER}`,
  });
  return {
    settings: { mcp: { call: true } },
    services: [staticService('billing')],
  };
});

const rpc = (method, params) => ({ jsonrpc: '2.0', id: 1, method, params });
const tool = (name, input) => ['POST', '/mcp', rpc('tools/call', { name, arguments: input })];
const message = (text) => [
  'POST',
  '/a2a',
  rpc('message/send', {
    message: { kind: 'message', messageId: 'm', role: 'user', parts: [{ kind: 'text', text }] },
  }),
];

/** Each shows the marker to an admin, which proves that the request could have leaked it. */
const DOORS = [
  ['GET', '/.well-known/ai-catalog.json'],
  ['GET', '/.well-known/ai-catalog.json?inline=true'],
  ['GET', '/.well-known/ard.json?format=services'],
  ['GET', '/api/v1/services?facets=true'],
  ['GET', `/api/v1/services?q=${encodeURIComponent(NEED)}&facets=true`],
  ['GET', '/api/v1/services?visibility=private'],
  ['GET', '/api/v1/sources'],
  ['GET', '/api/v1/declarations'],
  ['GET', '/api/v1/changes'],
  ['GET', '/api/v1/changes?order=newest'],
  ['GET', '/api/v1/overview'],
  ['GET', '/api/v1/decisions'],
  ['POST', '/api/v1/route', { need: NEED }],
  ['POST', '/api/v1/route', { need: NEED, require: { protocol: 'ucp' } }],
  [
    'POST',
    '/api/v1/plan',
    { services: [staticService('billing')], needs: [{ need: NEED }] },
    'quiet',
  ],
  ['POST', '/ard/search', { query: { text: NEED } }],
  ['POST', '/ard/explore', { resultType: { facets: [{ field: 'tags' }, { field: 'publisher' }] } }],
  ['GET', '/ard/agents'],
  ['GET', '/v0.1/servers'],
  tool('search_services', { query: NEED }),
  tool('route_need', { need: NEED }),
  message(NEED),
  ...['/', '/llms.txt', '/robots.txt', '/.well-known/api-catalog', '/openapi.json'].map((path) => [
    'GET',
    path,
    undefined,
    'quiet',
  ]),
].map(([method, path, body, quiet]) => ({ method, path, body, quiet }));

const MCP_HEADERS = { accept: 'application/json, text/event-stream' };
let outsiders;

beforeAll(async () => {
  outsiders = [undefined, await estate.token('reader'), await estate.token('owner', ['sales'])];
  const secret = (name) => ({
    name,
    owner: `team-${MARKER}`,
    visibility: 'private',
    description: `Can ${NEED} for ${MARKER}`,
    tags: [MARKER],
    a2a: {
      url: `https://${MARKER}.example/a2a`,
      proxy: true,
      skills: [{ name: `${MARKER} ledger` }],
    },
    mcp: {
      url: `https://${MARKER}.example/mcp`,
      proxy: true,
      tools: [{ name: `reconcile_${MARKER}`, description: NEED }],
    },
  });
  await estate.declare(secret(MARKER));
  await estate.declare(secret(`${MARKER}-quarantined`));
  await estate.declare({ ...secret(`${MARKER}-once-public`), visibility: 'public' });
  await estate.admin.addSource({ body: { url: `${MARKER}.example`, headers: { 'x-key': 'k' } } });
  await estate.settled();
  await estate.declare(secret(`${MARKER}-once-public`));
  await estate.admin.quarantineService({ id: `${MARKER}-quarantined` });
  await estate.settled();
  await estate.admin.route({ body: { need: NEED } });
});

it.each(DOORS)(
  '$method $path shows a private service to none but its own',
  async ({ method, path, body, quiet }) => {
    const ask = (token) => estate.ask(method, path, { token, body, headers: MCP_HEADERS });
    const shown = await ask(ADMIN_TOKEN);
    expect([shown.status, Boolean(quiet) || shown.text.includes(MARKER)]).toEqual([200, true]);
    for (const token of outsiders) expect(JSON.stringify(await ask(token))).not.toContain(MARKER);
  },
);

it.each([
  'GET /agents/NAME/ai-card.json',
  'GET /agents/NAME/.well-known/agent-card.json',
  'GET /agents/NAME/mcp/server-card',
  'POST /agents/NAME/mcp',
  'POST /agents/NAME/a2a',
  'GET /.well-known/oauth-protected-resource/agents/NAME/mcp',
  'GET /ard/agents/urn:air:example.com:NAME',
  'GET /v0.1/servers/com.example%2FNAME/versions',
  'GET /api/v1/services/NAME',
  'GET /api/v1/services/NAME/cards',
  'GET /api/v1/services/NAME/history',
  'GET /api/v1/services/NAME/revisions',
  'GET /api/v1/services?identifier=urn:air:example.com:NAME',
  'GET /api/v1/declarations/NAME',
  'POST /api/v1/services/NAME/refresh',
  'POST /api/v1/services/NAME/quarantine',
  'DELETE /api/v1/services/NAME',
])('%s answers for a private service exactly as for a missing one', async (route) => {
  const [method, path] = route.split(' ');
  for (const token of outsiders) {
    const ask = async (name) => {
      const headers = token ? { 'waypost-authorization': `Bearer ${token}` } : {};
      const answer = await estate.ask(method, path.replace('NAME', name), { headers });
      return [answer.status, answer.text.replaceAll(name, 'NAME'), Object.keys(answer.headers)];
    };
    expect(await ask(MARKER)).toEqual(await ask('no-such-one'));
  }
});

it('counts only what the caller may see', async () => {
  const reader = estate.as(outsiders[1]);
  expect((await reader.getStatus()).services).toBe(1);
  expect((await reader.getOverview()).counts).toEqual({ services: 1, hosted: 1, sources: 0 });
  expect((await reader.listServices({ facets: true })).facets.visibility).toEqual([
    { value: 'public', count: 1 },
  ]);
  expect((await reader.listChanges()).total).toBe(1);
});

it("does not let an owner take another team's name or upstream", async () => {
  const sales = estate.as(outsiders[2]);
  await expect(
    sales.declareService({ id: MARKER, body: staticService(MARKER) }),
  ).rejects.toMatchObject({ status: 403 });
  const mcp = { url: `https://${MARKER.toUpperCase()}.example/mcp/`, proxy: true, tools: [] };
  await expect(sales.declareService({ id: 'tap', body: { mcp } })).rejects.toMatchObject({
    code: 'upstream-taken',
  });
  await expect(sales.apply({ body: { services: [{ name: 'tap', mcp }] } })).rejects.toMatchObject({
    code: 'upstream-taken',
  });
  await expect(sales.preview({ body: { url: mcp.url } })).rejects.toMatchObject({
    code: 'upstream-taken',
  });
  await expect(
    sales.preview({ body: { declaration: { name: 'tap', mcp } } }),
  ).rejects.toMatchObject({ code: 'upstream-taken' });
  await expect(sales.inspect({ body: { url: mcp.url } })).rejects.toMatchObject({
    code: 'upstream-taken',
  });
});
