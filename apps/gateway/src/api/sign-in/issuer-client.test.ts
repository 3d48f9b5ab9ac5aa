import { settingsSchema } from '@waypost/model';
import { IssuerClient } from './issuer-client';

const ISSUER = 'https://auth.example';
const SECRET = 'a secret/with~signs';

const settingsOf = (more) =>
  settingsSchema.shape.oidc.safeParse({ issuer: ISSUER, audience: 'a', clientId: 'c', ...more });

/** An issuer that is only its metadata and one answer. No request leaves the process. */
function clientOf(metadata, more = {}, answer?) {
  const document = {
    issuer: ISSUER,
    authorization_endpoint: `${ISSUER}/auth`,
    token_endpoint: `${ISSUER}/token`,
    ...metadata,
  };
  return new IssuerClient(settingsOf(more).data as any, async (url, init) =>
    (url as string).includes('.well-known') ? Response.json(document) : answer(init),
  );
}

const BASIC = ['openid', 'profile', 'email'];
const GOOGLE = { issuer: 'https://accounts.google.com' };

it.each([
  [
    'Google',
    { ...GOOGLE, scopes_supported: BASIC },
    GOOGLE,
    { scope: 'openid profile email', access_type: 'offline', prompt: 'consent' },
  ],
  [
    'Entra',
    { cloud_instance_name: 'microsoftonline.com', scopes_supported: [...BASIC, 'offline_access'] },
    {},
    { scope: 'openid profile email offline_access' },
  ],
  [
    'Okta',
    { scopes_supported: [...BASIC, 'phone', 'offline_access', 'groups'] },
    {},
    { scope: 'openid profile email offline_access groups', prompt: 'consent' },
  ],
  [
    'an issuer with settings of its own',
    {},
    { scopes: ['offline_access', 'api://w/use'], parameters: { prompt: '', audience: 'w' } },
    { scope: 'openid offline_access api://w/use', audience: 'w' },
  ],
])('asks %s for what it can give', async (_, metadata, settings, wanted) => {
  const { url, attempt } = await clientOf(metadata, settings).begin('https://w.example/back', 's');
  expect(Object.fromEntries(new URL(url).searchParams)).toEqual({
    client_id: 'c',
    response_type: 'code',
    redirect_uri: 'https://w.example/back',
    state: 's',
    nonce: attempt.nonce,
    code_challenge: expect.any(String),
    code_challenge_method: 'S256',
    ...wanted,
  });
});

it('refuses settings that would weaken a sign-in, or that have no client', () => {
  const pathsOf = (more) => settingsOf(more).error.issues.map(({ path }) => path.join('.'));
  expect(pathsOf({ parameters: { redirect_uri: 'x' } })).toEqual(['parameters.redirect_uri']);
  expect(pathsOf({ clientId: undefined, clientSecret: 'x' })).toEqual(['clientSecret']);
});

it('refuses the metadata of another issuer, and an address without TLS', async () => {
  await expect(clientOf({ issuer: 'https://other.example' }).refresh('r')).rejects.toThrow(
    'another issuer',
  );
  await expect(
    clientOf({ token_endpoint: 'http://auth.example/token' }).refresh('r'),
  ).rejects.toThrow('HTTPS');
});

it('keeps the client secret out of an error that repeats the request', async () => {
  const client = clientOf(
    { token_endpoint_auth_methods_supported: ['client_secret_post'] },
    { clientSecret: SECRET },
    ({ body }) =>
      Response.json(
        { error: 'invalid_grant', error_description: `${SECRET} in ${body}` },
        { status: 400 },
      ),
  );
  await expect(client.refresh('r')).rejects.toThrow(
    /refused: \[redacted\] in .*client_secret=\[redacted\] \(invalid_grant\)$/,
  );
});

it('says that an issuer without a revocation endpoint has revoked nothing', async () => {
  expect(await clientOf({}).revoke('r', 'refresh_token')).toBe(false);
});
