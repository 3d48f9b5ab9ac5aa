import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { spawnWaypost } from '@waypost/testing';
import { exportJWK, generateKeyPair, jwtVerify } from 'jose';
import Provider, { errors } from 'oidc-provider';

const EXCHANGE = 'urn:ietf:params:oauth:grant-type:token-exchange';
const ACCESS_TOKEN = 'urn:ietf:params:oauth:token-type:access_token';

export const WAYPOST_AUDIENCE = 'https://waypost.example';
export const GATEWAY_CLIENT = { clientId: 'gateway', clientSecret: 'the secret of the gateway' };
/** Gets JWT access tokens for Waypost's audience. */
export const SIGN_IN_CLIENT = { clientId: 'waypost', clientSecret: 'the secret of the sign-in' };
/** Has no secret, gets opaque access tokens, and finds the groups only in the user info. */
export const OPAQUE_CLIENT = { clientId: 'waypost-opaque' };

const CALLBACK = /^http:\/\/127\.0\.0\.1:\d+(?:\/[\w/]+)?\/api\/v1\/sign-in\/callback$/;
const FORM = `<!doctype html><title>Issuer</title><link rel="icon" href="data:,">
<form method="post"><label>User <input name="user"></label>
<button>Continue</button><button name="cancel" value="yes">Cancel</button></form>`;

export type RealIssuer = Awaited<ReturnType<typeof startRealIssuer>>;

/**
 * The `oidc-provider` library on loopback. `accounts` has each person's groups. It rotates refresh
 * tokens, and ends a session whose refresh token is used twice.
 */
export async function startRealIssuer(accounts: Record<string, string[]> = {}) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as any).port}`;
  const { privateKey, publicKey } = await generateKeyPair('RS256', { extractable: true });
  const resourceServer = (audience) => ({ scope: 'read', audience, accessTokenFormat: 'jwt' });
  const signsIn = {
    grant_types: ['authorization_code', 'refresh_token'],
    redirect_uris: ['http://127.0.0.1/api/v1/sign-in/callback'],
  };
  const claimsOf = (accountId) => ({ groups: accounts[accountId], preferred_username: accountId });
  const provider = new Provider(origin, {
    jwks: { keys: [await exportJWK(privateKey)] },
    cookies: { keys: ['for tests'] },
    ttl: Object.fromEntries(
      'AccessToken ClientCredentials Grant IdToken Interaction RefreshToken Session'
        .split(' ')
        .map((kind) => [kind, 600]),
    ),
    claims: { profile: ['preferred_username'], groups: ['groups'] },
    findAccount: (_context, sub) =>
      accounts[sub] && { accountId: sub, claims: () => ({ sub, ...claimsOf(sub) }) },
    pkce: { required: () => true },
    rotateRefreshToken: true,
    clients: [
      {
        client_id: GATEWAY_CLIENT.clientId,
        client_secret: GATEWAY_CLIENT.clientSecret,
        grant_types: ['client_credentials', EXCHANGE],
        response_types: [],
      },
      {
        client_id: SIGN_IN_CLIENT.clientId,
        client_secret: SIGN_IN_CLIENT.clientSecret,
        ...signsIn,
      },
      { client_id: OPAQUE_CLIENT.clientId, token_endpoint_auth_method: 'none', ...signsIn },
    ],
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      revocation: { enabled: true, allowedPolicy: () => true },
      resourceIndicators: {
        enabled: true,
        defaultResource: (_context, { clientId }) =>
          clientId === SIGN_IN_CLIENT.clientId ? WAYPOST_AUDIENCE : undefined,
        useGrantedResource: () => true,
        getResourceServerInfo: (_context, resource) => resourceServer(resource),
      },
    },
    extraTokenClaims: (_context, { accountId }) => accountId && claimsOf(accountId),
  });
  // A Waypost gets its port after the issuer has started.
  provider.Client.prototype.redirectUriAllowed = (uri) => CALLBACK.test(uri);

  const issue = async (accountId, audience) => {
    const client = await provider.Client.find(GATEWAY_CLIENT.clientId);
    const token = new provider.AccessToken({ accountId, client });
    token.resourceServer = new provider.ResourceServer(audience, resourceServer(audience));
    return token.save();
  };
  const verify = (token, audience) =>
    jwtVerify(token, publicKey, { issuer: origin, audience }).then(
      ({ payload }) => payload,
      () => undefined,
    );

  /** The parameters of each exchange. */
  const exchanges = [];
  // The library authenticates the client and parses the request, and leaves this grant's policy to its user.
  const exchange = async (context) => {
    const { params } = context.oidc;
    exchanges.push({ ...params });
    const subject =
      params.subject_token_type === ACCESS_TOKEN &&
      (await verify(params.subject_token, WAYPOST_AUDIENCE));
    if (!subject) throw new errors.InvalidGrant('The subject token is not valid');
    const token = await issue(subject.sub, params.audience ?? params.resource);
    context.body = {
      access_token: token,
      issued_token_type: ACCESS_TOKEN,
      token_type: 'Bearer',
      expires_in: 600,
    };
  };
  provider.registerGrantType(EXCHANGE, exchange, [
    'subject_token',
    'subject_token_type',
    'audience',
    'resource',
    'scope',
  ]);

  const interact = async (request, response) => {
    const { params } = await provider.interactionDetails(request, response);
    if (request.method === 'GET')
      return response.writeHead(200, { 'content-type': 'text/html' }).end(FORM);
    const form = new URLSearchParams(await text(request));
    const accountId = form.get('user');
    if (form.has('cancel') || !accounts[accountId]) {
      const refusal = { error: 'access_denied', error_description: 'You may not use this app' };
      return provider.interactionFinished(request, response, refusal);
    }
    const grant = new provider.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    grant.addResourceScope(WAYPOST_AUDIENCE, 'read');
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  };

  /** The `grant_type` of each request for a token, good or not. */
  const grants: string[] = [];
  for (const event of ['grant.success', 'grant.error'])
    provider.on(event, (context) => grants.push(context.oidc.params?.grant_type));
  /** Paths that answer 503. */
  const down = new Set<string>();
  const serve = provider.callback();
  server.on('request', (request, response) => {
    if (down.has(request.url)) response.writeHead(503).end();
    else if (request.url.startsWith('/interaction/')) void interact(request, response);
    else serve(request, response);
  });
  return {
    origin,
    accounts,
    grants,
    down,
    /** The `oidc` settings of a Waypost that signs people in here. */
    oidc: { issuer: origin, audience: WAYPOST_AUDIENCE, ...SIGN_IN_CLIENT },
    exchanges,
    verify,
    signIn: (accountId) => issue(accountId, WAYPOST_AUDIENCE),
    close: () => server.close().closeAllConnections(),
  };
}

/** Does what a browser and its user do at the issuer. Gives the address at which a client waits. */
export async function authorize(start: string, user: string): Promise<string> {
  const cookies = new Map<string, string>();
  let url = new URL(start);
  while (!url.pathname.endsWith('/signed-in')) {
    const isForm = url.pathname.startsWith('/interaction/');
    const response = await fetch(url, {
      redirect: 'manual',
      headers: { cookie: [...cookies.values()].join('; ') },
      ...(isForm && { method: 'POST', body: new URLSearchParams({ user }) }),
    });
    for (const [pair] of response.headers.getSetCookie().map((line) => line.split(';')))
      cookies.set(pair.split('=')[0], pair);
    const [location, body] = [response.headers.get('location'), await response.text()];
    if (!location) throw new Error(`${url.href} answered ${response.status}: ${body}`);
    url = new URL(location, url);
  }
  return url.href;
}

/**
 * Completes a `waypost login`, with `folder` as the user's configuration folder. Gives the variables
 * with which later commands run as that user, as in `waypost.run(['status'], { env })`.
 */
export async function login(
  issuer: RealIssuer,
  { url, folder, user, groups }: { url: string; folder: string; user: string; groups: string[] },
) {
  issuer.accounts[user] = groups;
  const env = { WAYPOST_URL: url, WAYPOST_TOKEN: '', XDG_CONFIG_HOME: folder };
  const command = spawnWaypost(['login', '--no-browser'], { env, cwd: folder });
  try {
    const printed = () => /^ +(http\S+)\n/m.exec(command.output)?.[1];
    await command.started(() => printed() !== undefined);
    await (await fetch(await authorize(printed(), user))).text();
    if ((await command.exited) !== 0) throw new Error(`The login failed:\n${command.output}`);
    return { env, output: command.output };
  } finally {
    await command.end('SIGKILL');
  }
}
