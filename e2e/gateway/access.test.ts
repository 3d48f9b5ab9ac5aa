import { ADMIN_TOKEN, staticService, useEstate } from './estate';
import { readOpenApi, shapeOf } from './open-api';

const CALLERS = ['anonymous', 'reader', 'other owner', 'owner', 'admin'];
const all = (status) => CALLERS.map(() => status);
const signedIn = (status) => [401, status, status, status, status];
const owners = (status) => [401, 403, status, status, status];
const admins = (status) => [401, 403, 403, 403, status];
/** For the private service `vault`, which the other team must not learn of. */
const itsTeam = (status) => [401, 403, 404, status, status];
const hidden = (status) => [404, 404, 404, status, status];

const gets = (paths) => paths.split(' ').map((path) => `GET ${path}`);
const proxied = (...paths) =>
  paths.flatMap((path) =>
    ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map((method) => `${method} /agents/:name/${path}`),
  );

/** What the private service answers, so that only a request that reached it can have this status. */
/** A team cannot end the quarantine that the admin set in an earlier row. */
const released = async (id) => ({ id: (await estate.admin.releaseService({ id })).id });

const TEAPOT = 418;
const SOME_STATUS = expect.any(Number);

let tokens;
let openApi;
let sourceId;
let serial = 0;

const estate = useEstate(() => {
  estate.publisher.fault('vault.example', { status: TEAPOT });
  estate.publisher.serve('/vault.json', { openapi: '3.1.0', info: { title: 'Vault' }, paths: {} });
  estate.publisher.serve('/SKILL.md', '---\nname: vault\ndescription: Opens the vault\n---\n');
  estate.publisher.serveAgents('partner.example', ['returns']);
  return {
    settings: {
      a2a: { delegate: true },
      security: { contact: ['mailto:security@example.com'] },
      ucp: { profile: { ucp: { version: '2026-08-25', services: {}, payment_handlers: {} } } },
    },
    signed: true,
  };
});

beforeAll(async () => {
  tokens = [
    undefined,
    await estate.token('reader'),
    await estate.token('owner', ['sales']),
    await estate.token('owner', ['payments']),
    ADMIN_TOKEN,
  ];
  await estate.declare({ ...staticService('billing'), owner: 'payments' });
  await estate.declare({
    name: 'vault',
    owner: 'payments',
    visibility: 'private',
    health: false,
    a2a: { url: 'https://vault.example/a2a', proxy: true, skills: [] },
    openapi: { url: 'https://docs.example/vault.json' },
    skill: { url: 'https://docs.example/SKILL.md' },
    mcp: {
      url: 'https://vault.example/mcp',
      tools: [],
      proxy: true,
      auth: { schemes: ['oauth2'], issuer: 'https://auth.example' },
    },
  });
  const ruled = (name, access, more = {}) => {
    const upstream = (protocol) => ({
      url: `https://vault.example/${name}/${protocol}`,
      proxy: true,
      ...more,
    });
    const interfaces = {
      a2a: { ...upstream('a2a'), skills: [] },
      mcp: { ...upstream('mcp'), tools: [] },
    };
    const visibility = access?.share ? 'private' : 'public';
    return estate.declare({
      name,
      owner: 'payments',
      visibility,
      access,
      health: false,
      ...interfaces,
    });
  };
  await ruled('shared', { share: ['sales'] });
  await ruled('seen', { share: ['*'], call: ['payments'] });
  await ruled('chosen', { call: ['sales'] });
  await ruled('keyed', undefined, { callWith: { headers: { 'X-Key': 'a key' } } });
  await toolset('vault');
  sourceId = (await estate.admin.addSource({ body: { url: 'partner.example' } })).id;
  openApi = readOpenApi((await estate.ask('GET', '/openapi.json')).json);
  await estate.settled();
});

const toolset = async (id) => {
  await estate.admin.declareToolset({
    id,
    body: { owner: 'payments', visibility: 'private', tools: ['billing/*'] },
  });
  return { id };
};
const freshHost = () => `host-${serial++}.example`;
const mine = (name = `mine-${serial++}`) => ({
  ...staticService(name),
  owner: 'payments',
  visibility: 'private',
});
const proposal = () =>
  estate.as(tokens[1]).giveFeedback({ body: { need: `need ${serial++}`, service: 'billing' } });
const rpc = (method, params = {}) => ({ jsonrpc: '2.0', id: 1, method, params });
const HELLO = rpc('message/send', {
  message: {
    kind: 'message',
    messageId: 'm',
    role: 'user',
    parts: [{ kind: 'text', text: 'hello' }],
  },
});

/** Each row: routes, the status for each caller, and what to send. `id` fills the path's parameters. */
const TABLE: [string[], (number | string)[], ((token?: string) => any)?][] = [
  [
    ['GET /healthz', 'GET /readyz', 'GET /openapi.json', 'GET /api/v1/me', 'GET /api/v1/services'],
    all(200),
  ],
  [['GET /api/v1/sign-in'], all(200)],
  [['GET /api/v1/sign-in/callback'], all(400)],
  [
    ['start', 'finish', 'renew'].map((step) => `POST /api/v1/sign-in/${step}`),
    all(400),
    () => ({ body: {} }),
  ],
  [['POST /api/v1/sign-out'], all(400), () => ({ body: {} })],
  [['GET /metrics', 'GET /api/v1/backup'], admins(200)],
  [['POST /api/v1/restore'], admins(409), () => ({ body: 'a backup' })],

  [
    ['ai-catalog.json', 'ard.json', 'did.json', 'jwks.json', 'agent-skills/index.json'].map(
      (name) => `GET /.well-known/${name}`,
    ),
    all(200),
  ],
  [
    [
      '',
      '/ai-card.json',
      '/.well-known/agent-card.json',
      '/.well-known/agent.json',
      '/mcp/server-card',
      '/openapi.json',
      '/SKILL.md',
    ].map((path) => `GET /agents/:name${path}`),
    hidden(200),
  ],

  [
    ['status', 'overview', 'changes', 'decisions', 'sources'].map((path) => `GET /api/v1/${path}`),
    signedIn(200),
  ],
  [['POST /api/v1/route'], all(200), () => ({ body: { need: 'refund' } })],
  [
    ['GET /api/v1/decisions/:id'],
    [401, 404, 404, 200, 200],
    async () => ({ id: (await estate.as(tokens[3]).route({ body: { need: 'refund' } })).id }),
  ],
  [['GET /api/v1/lessons'], signedIn(200)],
  [['GET /api/v1/gaps'], [401, 403, 200, 200, 200]],
  [
    ['POST /api/v1/services/:id/suggest-lessons'],
    [401, 403, 404, 409, 409],
    () => ({ id: 'vault' }),
  ],
  [
    ['POST /api/v1/feedback'],
    [401, 404, 404, 201, 201],
    () => ({ body: { need: `need ${serial++}`, service: 'vault' } }),
  ],
  [
    ['POST /api/v1/lesson-batches'],
    signedIn(200),
    () => ({ body: { lessons: [{ need: `need ${serial++}`, service: 'vault' }] } }),
  ],
  [['POST /api/v1/lessons/:id/confirm'], itsTeam(200), () => proposal()],
  [['DELETE /api/v1/lessons/:id'], [401, 204, 404, 204, 204], () => proposal()],
  [['POST /api/v1/validate'], signedIn(200), () => ({ body: { document: '{}' } })],
  [['POST /api/v1/inspect'], signedIn(200), () => ({ body: { url: 'partner.example' } })],

  [['GET /api/v1/services/:id', 'GET /api/v1/services/:id/cards'], hidden(200)],
  [
    ['GET /api/v1/services/:id/history', 'GET /api/v1/services/:id/revisions'],
    [401, 404, 404, 200, 200],
  ],
  [['GET /api/v1/services/:id/usage'], itsTeam(200)],
  [['GET /api/v1/usage'], owners(200)],
  [['GET /api/v1/services/:id/try'], [401, 404, 404, 200, 200]],
  [['POST /api/v1/services/:id/try/tool'], signedIn(404), () => ({ body: { tool: 'none' } })],
  [
    ['POST /api/v1/services/:id/try/message'],
    [401, 404, 404, 502, 502],
    () => ({ body: { message: 'hello' } }),
  ],
  [['GET /api/v1/declarations'], owners(200)],
  [['POST /api/v1/progress'], owners(200), () => ({ body: {} })],
  [['GET /api/v1/declarations/:id', 'GET /api/v1/declarations/:id/trace'], itsTeam(200)],
  [['GET /api/v1/declarations/:id'], [401, 403, 403, 200, 200], () => ({ id: 'billing' })],
  [
    ['POST /api/v1/preview'],
    owners(200),
    () => ({ body: { declaration: staticService('draft') } }),
  ],
  [
    ['PUT /api/v1/services/:id'],
    [401, 403, 403, 201, 201],
    () => ({ id: `mine-${serial}`, body: mine() }),
  ],
  [
    ['DELETE /api/v1/services/:id'],
    itsTeam(204),
    async () => ({ id: (await estate.declare(mine())).id }),
  ],
  [['POST /api/v1/services/:id/refresh'], itsTeam(202)],
  [['POST /api/v1/services/:id/renew'], itsTeam(409)],
  [['GET /api/v1/bad-marks'], signedIn(200)],
  [['POST /api/v1/providers/:id/accept-removal'], owners(200), () => ({ id: 'docker' })],
  [['GET /api/v1/services/:id/drift'], itsTeam(404)],
  [['POST /api/v1/services/:id/approve-drift'], itsTeam(409)],
  [['POST /api/v1/services/:id/pin'], itsTeam(200), () => ({ body: { revision: 1 } })],
  [['POST /api/v1/services/:id/unpin'], itsTeam(200)],
  [
    ['POST /api/v1/services/:id/quarantine', 'POST /api/v1/services/:id/release'],
    itsTeam(200),
    () => released('vault'),
  ],
  [
    ['POST /api/v1/services/:id/quarantine', 'POST /api/v1/services/:id/release'],
    [401, 403, 403, 200, 200],
    () => released('billing'),
  ],
  [['GET /api/v1/secrets'], owners(200)],
  [
    ['PUT /api/v1/secrets/:name'],
    [401, 403, 403, 201, 200],
    () => ({ path: '/api/v1/secrets/key?team=payments', body: { value: 'a key' } }),
  ],
  [
    ['DELETE /api/v1/secrets/:name'],
    [401, 403, 403, 204, 204],
    async () => {
      await estate.admin.setSecret({ name: 'old', team: 'payments', body: { value: 'a key' } });
      return { path: '/api/v1/secrets/old?team=payments' };
    },
  ],
  [['GET /api/v1/toolsets'], all(200)],
  [
    gets(
      '/api/v1/toolsets/:id /toolsets/:name /toolsets/:name/ai-card.json /toolsets/:name/mcp/server-card',
    ),
    hidden(200),
  ],
  [
    ['PUT /api/v1/toolsets/:id'],
    [401, 403, 403, 201, 201],
    () => ({ id: `mine-${serial++}`, body: { owner: 'payments', tools: [] } }),
  ],
  [['DELETE /api/v1/toolsets/:id'], itsTeam(204), () => toolset(`mine-${serial++}`)],
  [['POST /api/v1/tool-suggestions'], signedIn(200), () => ({ body: { needs: ['refund'] } })],
  [['POST /toolsets/:name/mcp'], hidden(200), () => ({ body: rpc('tools/list') })],
  [['GET /toolsets/:name/mcp'], hidden(405)],
  [['DELETE /toolsets/:name/mcp', 'OPTIONS /toolsets/:name/mcp', 'OPTIONS /delegate'], all(204)],
  [['POST /delegate'], all(200), () => ({ body: HELLO })],
  [
    gets(
      '/delegate /delegate/ai-card.json /delegate/.well-known/agent-card.json /delegate/.well-known/agent.json',
    ),
    all(200),
  ],
  [
    ['POST /api/v1/plan', 'POST /api/v1/apply'],
    [401, 403, 403, 200, 200],
    () => ({ body: { services: [mine('applied')] } }),
  ],

  [
    ['GET /api/v1/sources/:id', 'GET /api/v1/sources/:id/held', 'GET /api/v1/sources/:id/trace'],
    signedIn(200),
    () => ({ id: sourceId }),
  ],
  [['POST /api/v1/sources'], admins(201), () => ({ body: { url: freshHost() } })],
  [['POST /api/v1/source-batches'], admins(200), () => ({ body: { sources: [freshHost()] } })],
  [['PATCH /api/v1/sources/:id'], admins(200), () => ({ id: sourceId, body: { every: '2h' } })],
  [['POST /api/v1/sources/:id/refresh'], admins(202), () => ({ id: sourceId })],
  [['POST /api/v1/sources/:id/accept-removal'], admins(409), () => ({ id: sourceId })],
  [
    ['DELETE /api/v1/sources/:id'],
    admins(204),
    () => estate.admin.addSource({ body: { url: freshHost() } }),
  ],

  [['audit', 'blocks', 'tokens'].map((path) => `GET /api/v1/${path}`), admins(200)],
  [
    ['POST /api/v1/block-previews'],
    admins(200),
    () => ({ body: { kind: 'domain', value: freshHost() } }),
  ],
  [['POST /api/v1/blocks'], admins(201), () => ({ body: { kind: 'domain', value: freshHost() } })],
  [
    ['DELETE /api/v1/blocks/:id'],
    admins(204),
    () => estate.admin.addBlock({ body: { kind: 'domain', value: freshHost() } }),
  ],
  [['POST /api/v1/tokens'], admins(201), () => ({ body: { name: 'new', role: 'reader' } })],
  [
    ['DELETE /api/v1/tokens/:id'],
    admins(204),
    () => estate.admin.createToken({ body: { name: 'old', role: 'reader' } }),
  ],
  [['GET /api/v1/webhooks'], owners(200)],
  [
    ['POST /api/v1/webhooks'],
    [401, 403, 403, 201, 201],
    () => ({ body: { url: 'https://hooks.example/in', owner: 'payments' } }),
  ],
  [
    ['POST /api/v1/webhooks/:id/test'],
    itsTeam(200),
    () =>
      estate.admin.createWebhook({ body: { url: 'https://hooks.example/t', owner: 'payments' } }),
  ],
  [
    ['POST /api/v1/webhooks/:id/retry'],
    itsTeam(202),
    () =>
      estate.admin.createWebhook({ body: { url: 'https://hooks.example/r', owner: 'payments' } }),
  ],
  [
    ['DELETE /api/v1/webhooks/:id'],
    itsTeam(204),
    () =>
      estate.admin.createWebhook({ body: { url: 'https://hooks.example/old', owner: 'payments' } }),
  ],
  [
    ['DELETE /api/v1/webhooks/:id'],
    [401, 403, 404, 404, 204],
    () => estate.admin.createWebhook({ body: { url: 'https://hooks.example/old' } }),
  ],

  [
    gets(
      '/ /llms.txt /robots.txt /.well-known/api-catalog /.well-known/security.txt /.well-known/ucp',
    ),
    all(200),
  ],
  [gets('/agents/waypost /agents/waypost/ai-card.json /ard /ard/agents /v0.1/servers'), all(200)],
  [
    ['', '/agents/waypost'].flatMap((base) =>
      gets(
        `${base}/.well-known/agent-card.json ${base}/.well-known/agent.json ${base}/mcp/server-card`,
      ),
    ),
    all(200),
  ],
  [
    gets(
      '/a2a/.well-known/agent-card.json /.well-known/mcp/server-card /.well-known/mcp-server-card',
    ),
    all(200),
  ],
  [
    gets(
      '/.well-known/mcp/server-card.json /.well-known/mcp/server-cards.json /.well-known/mcp.json',
    ),
    all(200),
  ],
  [
    [
      '/ard/search',
      '/ard/explore',
      '/a2a',
      '/mcp',
      ...['', '/*', '/server-card'].map((path) => `/agents/:name/mcp${path}`),
    ].map((path) => `OPTIONS ${path}`),
    all(204),
  ],
  [['POST /ard/search'], all(200), () => ({ body: { query: { text: 'refund' } } })],
  [
    ['POST /ard/explore'],
    all(200),
    () => ({ body: { resultType: { facets: [{ field: 'type' }] } } }),
  ],
  [['GET /ard/agents/:identifier'], hidden(200), () => ({ id: 'urn:air:example.com:vault' })],
  [['POST /a2a'], all(200), () => ({ body: HELLO })],
  [['POST /mcp'], all(200), () => ({ body: rpc('tools/list') })],
  [['GET /mcp'], all(405)],
  [['GET /v0.1/servers/:name/versions'], hidden(200), () => ({ id: 'com.example%2Fvault' })],
  [
    ['GET /v0.1/servers/:name/versions/:version'],
    hidden(200),
    () => ({ path: '/v0.1/servers/com.example%2Fvault/versions/latest' }),
  ],
  [
    ['GET /v0.1/servers/:namespace/:name/versions'],
    hidden(200),
    () => ({ path: '/v0.1/servers/com.example/vault/versions' }),
  ],
  [
    ['GET /v0.1/servers/:namespace/:name/versions/:version'],
    hidden(200),
    () => ({ path: '/v0.1/servers/com.example/vault/versions/latest' }),
  ],

  [
    ['GET /.well-known/oauth-protected-resource/*'],
    hidden(200),
    () => ({ id: 'agents/vault/mcp' }),
  ],
  [
    [...proxied('a2a', 'a2a/*', 'mcp'), 'OPTIONS /agents/:name/a2a', 'OPTIONS /agents/:name/a2a/*'],
    hidden(TEAPOT),
  ],
  [proxied('mcp/*'), all(404)],

  [proxied('a2a', 'mcp'), [404, 404, TEAPOT, TEAPOT, TEAPOT], () => ({ id: 'shared' })],
  [proxied('a2a', 'mcp'), [404, 403, 403, TEAPOT, TEAPOT], () => ({ id: 'seen' })],
  [proxied('a2a', 'mcp'), [401, 403, TEAPOT, 403, TEAPOT], () => ({ id: 'chosen' })],
  [proxied('a2a', 'mcp'), signedIn(TEAPOT), () => ({ id: 'keyed' })],
  [
    gets('/api/v1/services/:id /api/v1/services/:id/cards /agents/:name/ai-card.json'),
    [404, 404, 200, 200, 200],
    () => ({ id: 'shared' }),
  ],
  [
    gets('/api/v1/declarations/:id /api/v1/services/:id/usage'),
    [401, 403, 403, 200, 200],
    () => ({ id: 'shared' }),
  ],
  // Whether these are a 200 or a 404 depends on the console's build, but never on the caller.
  [gets('/console /console/* /console/assets/:name'), all(SOME_STATUS)],
];

const cases = TABLE.flatMap(([routes, statuses, prepare]) =>
  routes.map((route) => ({ route, statuses, prepare })),
);

it('has a row for every route that the gateway serves', () => {
  const served = estate.gateway.routes
    .filter(({ method }) => method !== 'HEAD')
    .map(({ method, url }) => `${method} ${url}`);
  expect(new Set(cases.map(({ route }) => route))).toEqual(new Set(served));
});

it.each(cases)('$route answers $statuses', async ({ route, statuses, prepare }) => {
  const [method, pattern] = route.split(' ');
  const answered = [];
  for (const token of tokens) {
    const {
      id = 'vault',
      path = pattern.replace(/:\w+|\*/g, id),
      body,
    } = (await prepare?.()) ?? {};
    const headers = {
      accept: 'application/json, text/event-stream',
      ...(token && { 'waypost-authorization': `Bearer ${token}` }),
    };
    const answer = await estate.ask(method, path, { body, headers });
    expect(openApi.faultsOf(route, answer)).toEqual([]);
    answered.push(answer.status);
  }
  expect(answered).toEqual(statuses);
  expect(new Set(answered).size).toBe(new Set(statuses).size);
});

it('describes every route in /openapi.json, with the least role that the table admits', () => {
  const leastRole = (statuses) =>
    CALLERS[statuses.findIndex((status) => status !== 401 && status !== 403)].replace('other ', '');
  const tried = cases
    .filter(({ route }) => !route.startsWith('OPTIONS'))
    .map(({ route, statuses }) => [shapeOf(route), leastRole(statuses)]);
  // A route's first row is for a service without rules, which admits the most.
  expect(openApi.roles).toEqual(Object.fromEntries(tried.toReversed()));
});
