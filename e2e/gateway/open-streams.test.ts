import { eventually, startIssuer } from '@waypost/testing';
import { startUpstream } from '../doors/upstream';
import { useEstate } from './estate';

let upstream, issuer, replica;
const estate = useEstate(async () => {
  [upstream, issuer] = [await startUpstream(), await startIssuer()];
  return {
    servers: [upstream.server, issuer],
    settings: { oidc: { issuer: issuer.origin, audience: 'waypost' } },
  };
});

const declare = (more) => estate.declare(upstream.declaration('payroll', { owner: 'hr', ...more }));
const makeToken = (more = {}) =>
  estate.admin.createToken({ body: { name: 'ci', role: 'reader', teams: ['hr'], ...more } });

/** Opens it on another gateway than the one that takes the writes. */
async function openStream(token?) {
  const response = await fetch(`${replica.url}/agents/payroll/a2a/stream`, {
    headers: token && { 'waypost-authorization': `Bearer ${token}` },
  });
  const stream: any = { status: response.status, isOpen: true };
  stream.ended = response
    .arrayBuffer()
    .catch(() => {})
    .then(() => (stream.isOpen = false));
  return stream;
}

beforeAll(async () => (replica = await estate.replica()));
beforeEach(async () => {
  await declare({ visibility: 'private' });
  await estate.settled();
});
afterEach(() => upstream.streams.forEach((stream) => stream.end()));

it('cuts the streams of a revoked token, and not those of its namesake', async () => {
  const [revoked, kept] = [await makeToken(), await makeToken()];
  const [cut, spared] = [await openStream(revoked.token), await openStream(kept.token)];
  expect([cut.status, spared.status]).toEqual([200, 200]);
  await estate.admin.revokeToken({ id: revoked.id });
  await cut.ended;
  await eventually(() => expect(upstream.streams.size).toBe(1));
  expect(spared.isOpen).toBe(true);
});

it('cuts a stream when its API token or its JWT expires', async () => {
  const exp = Math.ceil(Date.now() / 1000) + 2;
  const jwt = await openStream(await issuer.sign({ aud: 'waypost', groups: ['hr'], exp }));
  // On a busy machine a brief token can expire before its stream opens.
  const own = await eventually(async () => {
    const stream = await openStream((await makeToken({ expiresIn: '2s' })).token);
    return stream.status === 200 && stream;
  });
  expect(jwt.status).toBe(200);
  await Promise.all([jwt.ended, own.ended]);
}, 120_000);

it('cuts outsiders when a service becomes private, and its team when it changes hands', async () => {
  await declare({ visibility: 'public' });
  await estate.settled();
  const [outsider, member] = [await openStream(), await openStream((await makeToken()).token)];
  expect([outsider.status, member.status]).toEqual([200, 200]);

  await declare({ visibility: 'private' });
  await outsider.ended;
  expect(member.isOpen).toBe(true);
  await declare({ visibility: 'private', owner: 'finance' });
  await member.ended;
});

it('warns in the log, and admins in the overview, while any group is a team', async () => {
  expect(estate.logs.join('')).toContain('oidc.teams is not set');
  expect((await estate.admin.getOverview()).warnings).toEqual([
    expect.stringContaining('oidc.teams'),
  ]);
});

it('keeps apart the decisions of tokens, and of subjects, that share a name', async () => {
  const jwt = (sub) => issuer.sign({ aud: 'waypost', email: 'ci', groups: ['hr'], sub });
  const tokens = [(await makeToken()).token, (await makeToken()).token];
  const ids = [];
  for (const token of [...tokens, await jwt('ada'), await jwt('eve')])
    ids.push((await estate.as(token).route({ body: { need: 'payroll' } })).id);

  for (const [place, token] of [...tokens, await jwt('ada'), await jwt('eve')].entries()) {
    const client = estate.as(token);
    expect((await client.listDecisions()).items.map(({ id }) => id)).toEqual([ids[place]]);
    await expect(client.getDecision({ id: ids[place ^ 1] })).rejects.toMatchObject({ status: 404 });
  }
});
