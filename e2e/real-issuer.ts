import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, jwtVerify } from 'jose';
import Provider, { errors } from 'oidc-provider';

const EXCHANGE = 'urn:ietf:params:oauth:grant-type:token-exchange';
const ACCESS_TOKEN = 'urn:ietf:params:oauth:token-type:access_token';

export const WAYPOST_AUDIENCE = 'https://waypost.example';
export const GATEWAY_CLIENT = { clientId: 'gateway', clientSecret: 'the secret of the gateway' };

/** The `oidc-provider` library on loopback. `accounts` has each person's groups. */
export async function startRealIssuer(accounts: Record<string, string[]>) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as any).port}`;
  const { privateKey, publicKey } = await generateKeyPair('RS256', { extractable: true });
  const resourceServer = (audience) => ({ scope: 'read', audience, accessTokenFormat: 'jwt' });
  const provider = new Provider(origin, {
    jwks: { keys: [await exportJWK(privateKey)] },
    cookies: { keys: ['for tests'] },
    ttl: { AccessToken: 600, ClientCredentials: 600 },
    clients: [
      {
        client_id: GATEWAY_CLIENT.clientId,
        client_secret: GATEWAY_CLIENT.clientSecret,
        grant_types: ['client_credentials', EXCHANGE],
        response_types: [],
      },
    ],
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        enabled: true,
        getResourceServerInfo: (_context, resource) => resourceServer(resource),
      },
    },
    extraTokenClaims: (_context, { accountId }) =>
      accountId && { groups: accounts[accountId], preferred_username: accountId },
  });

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
  server.on('request', provider.callback());
  return {
    origin,
    exchanges,
    verify,
    signIn: (accountId) => issue(accountId, WAYPOST_AUDIENCE),
    close: () => server.close().closeAllConnections(),
  };
}
