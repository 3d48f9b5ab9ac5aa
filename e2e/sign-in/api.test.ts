import { OPERATOR } from '@waypost/catalog';
import { eventually } from '@waypost/testing';
import { useEstate } from '../gateway/estate';
import { authorize, OPAQUE_CLIENT, SIGN_IN_CLIENT, startRealIssuer } from '../real-issuer';

const LOOPBACK = 'http://127.0.0.1:1/signed-in';

let issuer;
let gateways;
let turn = 0;
let signedOut = 0;
const answers = [];

const estate = useEstate(async () => {
  issuer = await startRealIssuer({ ann: ['team-pay', 'staff'] });
  return { servers: [issuer], settings: { limits: { anonymousRequestsPerSecond: 1000 } } };
});

beforeAll(async () => (gateways = [{ ask: estate.ask }, await estate.replica()]));

/** The name `host.name` shows when each gateway has the settings. */
async function configure(oidc) {
  const host = { ...estate.settings.host, name: `Host ${turn++}`, publicUrl: estate.gateway.url };
  const base = { teamsClaim: 'groups', admins: [], teams: ['team-*'] };
  const settings = { ...estate.settings, host, oidc: oidc && { ...base, ...oidc } };
  await estate.store.configuration.apply(OPERATOR, { settings, services: [] }, {});
  for (const { ask } of gateways)
    await eventually(async () => (await ask('GET', '/api/v1/me')).json.host.name === host.name);
}

const opaque = (more = {}) => ({
  ...issuer.oidc,
  clientSecret: undefined,
  ...OPAQUE_CLIENT,
  ...more,
});

/** Each request goes to another gateway than the last. */
const ask = (method, path, options) => gateways[turn++ % 2].ask(method, `/api/v1${path}`, options);
const me = (token) => ask('GET', '/me', { token });
const post = (path, body): Promise<any> =>
  eventually(async () => {
    const answer = await ask('POST', path, { body });
    answers.push(answer.text);
    return answer.status !== 429 && answer;
  });
const renew = ({ session }) => post('/sign-in/renew', { session });

async function begin(user = 'ann') {
  const { url, ticket } = (await post('/sign-in/start', { returnTo: LOOPBACK })).json;
  const answer = Object.fromEntries(new URL(await authorize(url, user)).searchParams);
  return { ticket, answer };
}
const finish = (body) => post('/sign-in/finish', body);
const signIn = async () => (await finish(await begin())).json;

function later(minutes, work) {
  const now = Date.now.bind(Date);
  const clock = jest.spyOn(Date, 'now').mockImplementation(() => now() + minutes * 60_000);
  return work().finally(() => clock.mockRestore());
}

it.each([
  ['a JWT access token', () => issuer.oidc, /^eyJ/],
  ['an opaque access token', opaque, /^wps_/],
  ['a JWT for another audience', () => ({ ...issuer.oidc, audience: 'other' }), /^wps_/],
])('signs in, renews and signs out across gateways, with %s', async (kind, oidc, shape) => {
  await configure(oidc());
  const first = await signIn();
  expect(first).toMatchObject({ token: expect.stringMatching(shape), renewable: true });
  const second = (await renew(first)).json;
  expect((await me(second.token)).json).toMatchObject({
    name: 'ann',
    role: 'owner',
    teams: ['team-pay'],
  });
  expect((await post('/sign-out', { session: second.session })).json).toEqual({ revoked: true });
  expect((await renew(second)).json).toMatchObject({
    status: 401,
    detail: expect.stringContaining('invalid_grant'),
  });

  // Each gateway records the end once, however often and in whichever form the session is sent.
  for (const { session } of [first, second, first]) await post('/sign-out', { session });
  const path = '/api/v1/audit?action=session.ended';
  const token = await estate.token('admin');
  const pages = [];
  for (const gateway of gateways) pages.push((await gateway.ask('GET', path, { token })).json);
  expect(pages.at(-1).items).toHaveLength(++signedOut * gateways.length);
});

it('takes an answer only with its own ticket, once, and in time', async () => {
  await configure(issuer.oidc);
  const [mine, other] = [await begin(), await begin()];
  const codeOf = async (body) => (await finish(body)).json.code;
  expect(await codeOf({ ...mine, answer: other.answer })).toBe('bad-sign-in');
  expect(await codeOf({ ...mine, ticket: mine.answer.state })).toBe('bad-sign-in');
  expect(await codeOf({ ...mine, answer: { ...mine.answer, code: other.answer.code } })).toBe(
    'sign-in-refused',
  );
  expect((await later(11, () => finish(mine))).json.detail).toContain('more than 10 minutes');
  expect((await finish(mine)).status).toBe(200);
  expect(await codeOf(mine)).toBe('sign-in-refused');
});

it('returns only to its console or to loopback', async () => {
  await configure(issuer.oidc);
  for (const returnTo of [
    'https://elsewhere.example/console/signed-in',
    'http://127.0.0.1@elsewhere.example/signed-in',
    'http://127.0.0.1:1/admin?then=/signed-in',
    'javascript:/signed-in',
  ])
    expect((await post('/sign-in/start', { returnTo })).json.code).toBe('address-refused');
  const forged = await ask('GET', `/sign-in/callback?code=c&state=${LOOPBACK}`, {});
  expect(forged.json.code).toBe('bad-sign-in');
});

it('says why the issuer or oidc.require refuses someone', async () => {
  await configure(opaque({ require: { hd: 'example.com' } }));
  expect((await finish(await begin('stranger'))).json).toMatchObject({
    status: 403,
    detail: 'The OIDC issuer refused: You may not use this app (access_denied)',
  });
  expect((await finish(await begin())).json.detail).toContain('"hd" claim');
});

it('ends a session token with its time or a change of rules, and renews it under the new ones', async () => {
  await configure(opaque());
  const signedIn = await signIn();
  expect((await me(`wps_${signedIn.session}`)).status).toBe(401);
  expect((await later(11, () => me(signedIn.token))).json.detail).toContain('expired');
  await configure(opaque({ admins: ['staff'] }));
  expect((await me(signedIn.token)).json.detail).toContain('settings have changed');
  expect((await me((await renew(signedIn)).json.token)).json.role).toBe('admin');
});

it('keeps a session through an outage, even one that follows the rotation', async () => {
  await configure(opaque());
  const signedIn = await signIn();
  issuer.down.add('/token');
  expect((await renew(signedIn)).json.code).toBe('issuer-unavailable');
  issuer.down.clear();
  issuer.down.add('/me');
  const interrupted = (await renew(signedIn)).json;
  issuer.down.clear();
  expect(interrupted).toEqual({
    session: expect.any(String),
    failure: expect.stringContaining('503'),
  });
  expect((await me((await renew(interrupted)).json.token)).json.teams).toEqual(['team-pay']);
});

it('sends a refresh token to no other client than its own', async () => {
  await configure(opaque());
  const signedIn = await signIn();
  await configure(issuer.oidc);
  const asked = issuer.grants.length;
  expect((await renew(signedIn)).status).toBe(401);
  expect(issuer.grants).toHaveLength(asked);
});

it('signs in without a refresh token, and says so', async () => {
  await configure(opaque({ scopes: ['profile'] }));
  const signedIn = await signIn();
  expect(signedIn.renewable).toBe(false);
  expect((await me(signedIn.token)).json).toMatchObject({ name: 'ann', role: 'reader' });
  expect((await renew(signedIn)).json.detail).toContain('no refresh token');
});

it('names a wrong client secret, and shows and stores neither it nor the right one', async () => {
  await configure({ ...issuer.oidc, clientSecret: 'not the secret of the sign-in' });
  expect((await finish(await begin())).json).toMatchObject({
    status: 503,
    detail: expect.stringContaining('oidc.clientSecret'),
  });
  const seen = [...answers, ...estate.logs, await estate.dump('settings')].join();
  expect(seen.replaceAll('+', ' ')).not.toContain(SIGN_IN_CLIENT.clientSecret);
});

it('is off without oidc.clientId, and limits the rate even of a caller with a token', async () => {
  await configure(undefined);
  expect((await ask('GET', '/sign-in', {})).json).toEqual({ enabled: false });
  const request = { token: await estate.token('reader'), body: { returnTo: LOOPBACK } };
  const flood = await Promise.all(
    Array.from({ length: 60 }, () => ask('POST', '/sign-in/start', request)),
  );
  expect(new Set(flood.map(({ json }) => json.code))).toEqual(
    new Set(['sign-in-off', 'rate-limited']),
  );
});
