import { REDACTED } from '@waypost/model';
import { eventually, startIssuer, startMcpServer } from '@waypost/testing';
import { ADMIN_TOKEN, staticService, useEstate } from './estate';

let issuer;
let stranger;
let mcp;
const estate = useEstate(async () => {
  [issuer, stranger, mcp] = [
    await startIssuer({}),
    await startIssuer({}),
    await startMcpServer({}),
  ];
  return {
    servers: [issuer, mcp],
    settings: {
      oidc: {
        issuer: issuer.origin,
        audience: 'waypost',
        teamsClaim: 'realm.groups',
        admins: ['platform'],
      },
      trustedProxies: ['127.0.0.1'],
      limits: { anonymousRequestsPerSecond: 2 },
    },
  };
});

afterAll(() => stranger.stop());

const me = (token) => estate.ask('GET', '/api/v1/me', { token });

describe('an API token', () => {
  it('is shown once, stored as a hash, and dead on every replica once revoked', async () => {
    const { id, token } = await estate.admin.createToken({
      body: { name: 'ci', role: 'owner', teams: ['payments'] },
    });
    const replica = await estate.replica();
    expect((await replica.ask('GET', '/api/v1/me', { token })).json).toMatchObject({
      name: 'ci',
      role: 'owner',
      teams: ['payments'],
    });
    expect(JSON.stringify(await estate.admin.listTokens())).not.toContain(token);
    expect(await estate.dump('tokens')).not.toContain(token.slice(4));

    await estate.admin.revokeToken({ id });
    const refused = await replica.ask('GET', '/api/v1/me', { token });
    expect(refused).toMatchObject({
      status: 401,
      headers: { 'www-authenticate': 'Bearer realm="waypost"' },
    });
    expect((await estate.admin.listTokens()).items.map((each) => each.id)).not.toContain(id);
  });

  it('expires', async () => {
    const { token } = await estate.admin.createToken({
      body: { name: 'brief', role: 'reader', expiresIn: '1ms' },
    });
    await eventually(async () => expect((await me(token)).status).toBe(401));
  });

  it('cannot make an owner of no team', async () => {
    await expect(estate.token('owner')).rejects.toMatchObject({
      status: 400,
      errors: [{ path: '/teams' }],
    });
  });
});

describe('a JWT', () => {
  it.each([
    [['platform', 'payments'], 'admin'],
    [['payments'], 'owner'],
    [[], 'reader'],
  ])('with the groups %j makes its holder an %s', async (groups, role) => {
    const token = await issuer.sign({
      aud: ['other', 'waypost'],
      email: 'ci@example.com',
      realm: { groups },
    });
    expect((await me(token)).json).toMatchObject({ name: 'ci@example.com', role, teams: groups });
  });

  const part = (json) => Buffer.from(JSON.stringify(json)).toString('base64url');
  it.each([
    ['for another audience', () => issuer.sign({ aud: 'other' })],
    ['that has expired', () => issuer.sign({ aud: 'waypost', exp: 1 })],
    ['that never expires', () => issuer.sign({ aud: 'waypost', exp: undefined })],
    ['from another issuer', () => stranger.sign({ aud: 'waypost' })],
    [
      "with the issuer's name and another's key",
      () => stranger.sign({ aud: 'waypost', iss: issuer.origin }),
    ],
    [
      'without a signature',
      () =>
        `${part({ alg: 'none' })}.${part({ iss: issuer.origin, aud: 'waypost', exp: 2 ** 32 })}.`,
    ],
  ])('%s is refused', async (_title, make) => {
    expect((await me(await make())).json).toMatchObject({ status: 401, code: 'unauthenticated' });
    expect(stranger.requests).toEqual([]);
  });

  it('gets a 503 while the keys cannot be read, and then works unaided', async () => {
    const token = await issuer.sign({ aud: 'waypost' });
    const replica = await estate.replica();
    await issuer.stop();
    expect((await replica.ask('GET', '/api/v1/me', { token })).json.code).toBe(
      'issuer-unavailable',
    );
    await issuer.start();
    await eventually(
      async () => (await replica.ask('GET', '/api/v1/me', { token })).status === 200,
    );
  });
});

describe('a secret', () => {
  const SECRET = 'Bearer s3cret-${HOME}';
  const declare = (headers) =>
    estate.admin.declareService({
      id: 'locked',
      body: { mcp: { url: mcp.endpoint, readWith: { headers } } },
    });

  it('is sent upstream as it was typed, survives an edit, and is never returned, logged or stored in the clear', async () => {
    const declared = await declare({ authorization: SECRET });
    expect(declared.declaration.mcp.readWith.headers).toEqual({ authorization: REDACTED });
    await estate.settled();
    await declare({ authorization: REDACTED, 'x-more': 'yes' });
    await estate.settled();
    expect(mcp.requests.findLast(({ headers }) => headers['x-more']).headers.authorization).toBe(
      SECRET,
    );

    const id = 'locked';
    const { admin } = estate;
    const seen = await Promise.all([
      admin.listDeclarations(),
      admin.getDeclarationTrace({ id }),
      admin.getService({ id }),
      admin.listHistory({ id }),
      admin.plan({
        body: {
          services: [
            { name: id, mcp: { url: mcp.endpoint, readWith: { headers: { a: SECRET } } } },
          ],
        },
      }),
      admin.preview({
        body: {
          declaration: {
            name: id,
            mcp: { url: mcp.endpoint, readWith: { headers: { a: SECRET } } },
          },
        },
      }),
      ...['sources', 'hostings', 'changes', 'traces'].map((table) => estate.dump(table)),
    ]);
    expect(JSON.stringify([seen, estate.logs])).not.toContain('s3cret');
    expect(estate.logs.join('')).not.toContain(ADMIN_TOKEN);
  });
});

describe('an address that an API caller names', () => {
  const url = () => `${stranger.origin}/mcp`;
  const service = () => ({ name: 'inside', mcp: { url: url() } });
  const oauth = () => ({ issuer: url(), clientId: 'a', clientSecret: 'b' });

  it.each([
    ['a service', (admin) => admin.declareService({ id: 'inside', body: service() })],
    [
      "a service's issuer",
      (admin) =>
        admin.declareService({
          id: 'inside',
          body: { mcp: { url: mcp.endpoint, readWith: { oauth: oauth() } } },
        }),
    ],
    ['a source', (admin) => admin.addSource({ body: { url: url() } })],
    ['a webhook', (admin) => admin.createWebhook({ body: { url: url() } })],
    ['a preview', (admin) => admin.preview({ body: { url: url() } })],
    ['an inspection', (admin) => admin.inspect({ body: { url: url() } })],
    ['an applied service', (admin) => admin.apply({ body: { services: [service()] } })],
    [
      'an applied source',
      (admin) => admin.apply({ body: { services: [], sources: [{ url: url() }] } }),
    ],
    [
      'an applied registry',
      (admin) =>
        admin.apply({
          body: { services: [], settings: { ...estate.settings, registries: [url()] } },
        }),
    ],
    [
      'a service applied with a wider network',
      (admin) =>
        admin.apply({
          body: {
            services: [service()],
            settings: { ...estate.settings, network: { allow: ['127.0.0.0/8'] } },
          },
        }),
    ],
  ])('is refused at once as %s, with the way to allow it', async (_title, send) => {
    await expect(send(estate.admin)).rejects.toMatchObject({
      status: 400,
      code: 'address-refused',
      message: expect.stringContaining('network.allow'),
    });
    expect(stranger.requests).toEqual([]);
  });
});

describe('the limit on anonymous callers', () => {
  const route = (forwardedFor, token?) =>
    estate.ask('POST', '/api/v1/route', {
      token,
      body: { need: 'refund' },
      headers: { 'x-forwarded-for': forwardedFor },
    });

  it('counts the caller behind the trusted proxy, whatever that caller claims', async () => {
    await estate.declare(staticService('billing', mcp.origin));
    const limited = await eventually(async () => {
      const answers = await Promise.all(
        Array.from({ length: 10 }, (_, n) => route(`198.51.100.${n}, 203.0.113.1`)),
      );
      return answers.find(({ status }) => status === 429) ?? false;
    });
    expect(limited).toMatchObject({
      json: { code: 'rate-limited' },
      headers: { 'retry-after': '1' },
    });
    const list = await estate.ask('GET', '/api/v1/services', {
      headers: { 'x-forwarded-for': '203.0.113.1' },
    });
    expect(list.status).toBe(200);
    expect((await route('203.0.113.2')).status).toBe(200);
    expect((await route('203.0.113.1', ADMIN_TOKEN)).status).toBe(200);
  });
});
