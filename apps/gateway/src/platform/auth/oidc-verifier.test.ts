import { settingsSchema } from '@waypost/model';
import { startIssuer } from '@waypost/testing';
import { OidcVerifier, unknownTokenMessage } from './oidc-verifier';

let issuer;
beforeAll(async () => (issuer = await startIssuer()));
afterAll(() => issuer.stop());

const verifierOf = (more, fetcher = fetch) =>
  new OidcVerifier(
    settingsSchema.shape.oidc.parse({ issuer: issuer.origin, audience: 'waypost', ...more }),
    fetcher,
  );
const sign = (claims) => issuer.sign({ aud: 'waypost', ...claims });
const verify = async (oidc, claims) => verifierOf(oidc).verify(await sign(claims));

it.each([
  [undefined, ['offline_access', 'uma_authorization', 'default-roles-acme'], 'reader', []],
  [['*'], ['Everyone', 'hr'], 'owner', ['hr']],
  [['team-*'], ['team-hr', 'staff', 'my-team-x'], 'owner', ['team-hr']],
  [['team-*'], ['staff'], 'reader', []],
  [
    ['a.b', '*-dev-*-eu', 'ab*ba'],
    ['axb', 'x-dev-y-eu', 'x-dev-eu', 'aba'],
    'owner',
    ['x-dev-y-eu'],
  ],
  [[], ['hr'], 'reader', []],
  [['team-*'], ['platform'], 'admin', []],
])('with the teams %j, makes a member of %j a %s', async (patterns, groups, role, teams) => {
  expect(await verify({ teams: patterns, admins: ['platform'] }, { groups })).toMatchObject({
    role,
    teams,
  });
});

it('refuses a token without the required claims, even an admin’s', async () => {
  const oidc = { admins: ['platform'], require: { hd: 'example.com', 'org.verified': true } };
  const claims = { groups: ['platform'], hd: ['example.com'], org: { verified: true } };
  expect(await verify(oidc, claims)).toMatchObject({ role: 'admin' });
  for (const other of [{ hd: undefined }, { hd: 'evil.example' }, { org: { verified: 'true' } }])
    await expect(verify(oidc, { ...claims, ...other })).rejects.toMatchObject({ status: 401 });
});

it('knows a caller by its subject, and one without a subject by nothing that others share', async () => {
  const idOf = async (claims) => (await verify({}, claims)).id;
  expect(await idOf({ sub: 'a', email: 'x' })).toBe(await idOf({ sub: 'a', email: 'y' }));
  expect(await idOf({ sub: 'a', email: 'x' })).not.toBe(await idOf({ sub: 'b', email: 'x' }));
  expect(await idOf({ sub: undefined })).not.toBe(await idOf({ sub: undefined }));
});

it('does not ask for the keys once for each token while they cannot be read', async () => {
  let asked = 0;
  const verifier = verifierOf({}, async (url, init) => {
    if (!new Request(url).url.endsWith('/jwks')) return fetch(url, init);
    asked++;
    return new Response('', { status: 500 });
  });
  const token = await sign({});
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  for (let count = 0; count < 10; count++)
    await expect(verifier.verify(token)).rejects.toMatchObject({ code: 'issuer-unavailable' });
  clock.mockRestore();
  expect(asked).toBe(1);
});

it.each([
  [
    {
      _claim_names: { groups: 'src1' },
      _claim_sources: { src1: { endpoint: 'https://a.example' } },
    },
  ],
  [{ hasgroups: true }],
])('names a groups overage, and does not make a reader of %j', async (overage) => {
  await expect(verify({}, overage)).rejects.toMatchObject({
    status: 401,
    message: expect.stringContaining('overage'),
  });
  expect(await verify({ teamsClaim: 'roles' }, { ...overage, roles: ['hr'] })).toMatchObject({
    teams: ['hr'],
  });
});

it.each([
  [{ upn: 'ann@example.com', unique_name: 'other' }, 'ann@example.com'],
  [{ email: '', unique_name: 'live.com#ann' }, 'live.com#ann'],
  [{}, 'x7'],
])('records a caller with %j as %s', async (claims, name) => {
  expect(await verify({}, { sub: 'x7', ...claims })).toMatchObject({ name });
});

it('takes an issuer without its scheme as the same one, and names any other', async () => {
  const token = await sign({ sub: 'a', iss: new URL(issuer.origin).host });
  const verifier = verifierOf({});
  expect(verifier.isFromIssuer(token)).toBe(true);
  expect(await verifier.verify(token)).toEqual(await verify({}, { sub: 'a' }));

  const other = await sign({ iss: `${issuer.origin}/v2.0` });
  expect(verifier.isFromIssuer(other)).toBe(false);
  expect(unknownTokenMessage(other, verifier.oidc)).toContain('oidc.issuer');
  await expect(verify({}, { aud: 'account' })).rejects.toThrow('oidc.audience');
});
