const rpc = (method, params) => ({ jsonrpc: '2.0', id: 1, method, params });
const tool = (name, input) => ['POST', '/mcp', rpc('tools/call', { name, arguments: input })];
const message = (text) =>
  rpc('message/send', {
    message: { kind: 'message', messageId: 'm', role: 'user', parts: [{ kind: 'text', text }] },
  });

/** Every capability is named so, and so this finds them all. */
const NEED = 'work';
const ROUTE = { need: NEED, limit: 100 };

/** Requests that show many services at once. */
export const LISTS = [
  ...[
    '/',
    '/llms.txt',
    '/.well-known/api-catalog',
    '/.well-known/ai-catalog.json?inline=true',
    '/.well-known/ard.json?format=services',
    '/api/v1/services?facets=true',
    `/api/v1/services?q=${NEED}`,
    '/api/v1/declarations',
    '/api/v1/changes?order=newest',
    '/api/v1/overview',
    '/api/v1/decisions?limit=10',
    '/ard/agents?pageSize=100',
    '/v0.1/servers?limit=100',
  ].map((path) => ['GET', path]),
  ['POST', '/api/v1/route', ROUTE],
  ['POST', '/api/v1/route', { ...ROUTE, require: { protocol: 'ucp' } }],
  ['POST', '/api/v1/plan', { services: [], needs: [{ need: NEED }] }],
  ['POST', '/ard/search', { query: { text: NEED }, pageSize: 100 }],
  [
    'POST',
    '/ard/explore',
    { resultType: { facets: [{ field: 'tags' }, { field: 'description' }] } },
  ],
  tool('search_services', { query: NEED }),
  ['POST', '/a2a', message(NEED)],
];

/** Requests that show more of one hosted service than its current listing. */
export const detailsOf = (name) =>
  [
    `/agents/${name}/.well-known/agent-card.json`,
    `/agents/${name}/mcp/server-card`,
    ...['cards', 'history', 'revisions'].map((part) => `/api/v1/services/${name}/${part}`),
    `/api/v1/declarations/${name}/trace`,
  ].map((path) => ['GET', path]);

/** Requests that Waypost passes on to a hosted service. */
export const callsTo = (name) => [
  ['POST', `/agents/${name}/a2a`, message('hello')],
  ['POST', `/agents/${name}/mcp`, rpc('tools/call', { name: 'work', arguments: {} })],
  tool('call_tool', { service: name, tool: 'work', arguments: {} }),
];

/** The version of an identifier that each door gives as current. `all` is the admin's list of services. */
export async function currentVersions(ask, { identifier, name, serverName }, all) {
  const json = async (...request) => (await ask(...request)).json;
  const versionOf = (hit, key) => hit && all.find(({ id }) => id === hit[key])?.version;
  const isIt = (item) => item.identifier === identifier;
  const [decision, described, searched, entry, found, server] = await Promise.all([
    json('POST', '/api/v1/route', { ...ROUTE, need: `${name} ${NEED}` }),
    json(...tool('describe_service', { service: identifier })),
    json(...tool('search_services', { query: `${name} ${NEED}`, limit: 50 })),
    json('GET', `/ard/agents/${identifier}`),
    json('POST', '/ard/search', { query: { text: `${name} ${NEED}` }, pageSize: 100 }),
    serverName && json('GET', `/v0.1/servers/${encodeURIComponent(serverName)}/versions/latest`),
  ]);
  const { services, near } = searched.result.structuredContent;
  const routed = [...decision.candidates, ...decision.near, ...decision.rejected];
  return {
    route: versionOf(routed.find(isIt), 'serviceId'),
    describe_service: described.result.structuredContent?.version,
    search_services: versionOf([...services, ...near].find(isIt), 'id'),
    'ARD entry': entry.version,
    'ARD search': found.results.find(isIt)?.version,
    ...(serverName && { 'MCP registry': server.server?.version }),
  };
}
