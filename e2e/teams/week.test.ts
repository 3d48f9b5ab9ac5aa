import { json } from 'node:stream/consumers';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import {
  createTempFolder,
  eventually,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import { Webhook } from 'standardwebhooks';
import { login, startRealIssuer } from '../real-issuer';

const KEY = 'billing-key-4f9c2e71d0';
const REFUND = { name: 'refund', description: 'Refunds an order to the customer' };
const INVOICE = { name: 'get_invoice', description: 'Finds the invoice of a purchase' };
const takes = (...required) => ({
  type: 'object',
  properties: { order: { type: 'number' }, reason: { type: 'string' } },
  required,
});

let issuer, receiver, versions, waypost, folder, ann, checks, signingSecret;
const heard = [];

const asAnn = (args, input?) => waypost.run(args, { env: ann, input });
const writeTeamFile = (version) =>
  waypost.writeFile('payments.yaml', {
    owner: 'team-payments',
    services: [
      {
        name: 'billing',
        contact: '#payments-oncall',
        health: { every: '5s' },
        mcp: {
          url: versions[version].endpoint,
          proxy: true,
          readWith: { headers: { Authorization: 'Bearer ${secret:billing-key}' } },
        },
      },
    ],
  });
const check = (env) =>
  waypost.run(
    [
      'plan',
      'payments.yaml',
      '--format',
      'markdown',
      '--fail-on',
      'regression,unreachable,breaking',
    ],
    { env },
  );

beforeAll(async () => {
  const serve = (...tools) => startMcpServer({ tools, protection: { token: KEY } });
  [issuer, receiver] = [await startRealIssuer(), await startPublisher()];
  versions = {
    first: await serve({ ...REFUND, inputSchema: takes('order') }, INVOICE),
    breaking: await serve({ ...REFUND, inputSchema: takes('order', 'reason') }),
    mended: await serve({ ...REFUND, inputSchema: takes() }, INVOICE),
  };
  receiver.handle('/pager', async (request, response) => {
    const event = await json(request);
    new Webhook(signingSecret).verify(JSON.stringify(event), request.headers);
    heard.push(event);
    response.writeHead(204).end();
  });
  folder = createTempFolder();
  waypost = await startWaypost({
    config: { oidc: { ...issuer.oidc, teams: ['team-*'] }, network: { allow: ['127.0.0.1/32'] } },
  });
});

afterAll(async () => {
  await waypost?.close();
  issuer?.close();
  await Promise.all(
    [receiver, ...Object.values(versions ?? {})].map((server: any) => server?.stop()),
  );
  folder?.remove();
});

it('signs in, stores a secret, and applies a service that needs it', async () => {
  ({ env: ann } = await login(issuer, {
    url: waypost.url,
    folder: folder.path,
    user: 'ann',
    groups: ['team-payments'],
  }));
  expect((await asAnn(['secrets', 'set', 'billing-key'], `${KEY}\n`)).status).toBe(0);
  signingSecret = (
    await asAnn(['webhooks', 'add', `${receiver.origin}/pager`, '--kind', 'health'])
  ).stdout.trim();
  await writeTeamFile('first');
  expect((await waypost.run(['validate', 'payments.yaml'])).status).toBe(0);
  expect((await asAnn(['apply', 'payments.yaml', '--wait'])).status).toBe(0);
  expect((await asAnn(['services', 'show', 'billing'])).stdout).toContain('get_invoice');
});

it('is called by another team, and passes a check that can only plan', async () => {
  const token = async (...args) =>
    (await waypost.run(['tokens', 'create', '--role', 'owner', ...args])).stdout.trim();
  const support = await token('support-bot', '--team', 'team-support');
  const headers = { 'waypost-authorization': `Bearer ${support}`, authorization: `Bearer ${KEY}` };
  const client = new Client({ name: 'support', version: '1' });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${waypost.url}/agents/billing/mcp`), {
      requestInit: { headers },
    }),
  );
  await client.callTool({ name: 'get_invoice', arguments: {} });
  await client.close();
  await eventually(
    async () => (await waypost.api('GET', '/services/billing/usage')).body.total > 0,
  );

  checks = {
    WAYPOST_TOKEN: await token('payments-checks', '--team', 'team-payments', '--only', 'plan'),
  };
  expect((await check(checks)).status).toBe(0);
  expect((await waypost.run(['apply', 'payments.yaml'], { env: checks })).status).toBe(1);
});

it('fails the check on a breaking change, and sees who would be hurt', async () => {
  await writeTeamFile('breaking');
  // That token may not send the secret to a new address.
  expect((await check(checks)).status).toBe(1);
  const { status, stdout } = await check(ann);
  expect(status).toBe(1);
  for (const words of ['get_invoice', 'no longer offered', 'reason', 'team-support'])
    expect(stdout).toContain(words);
  expect(stdout).not.toContain(KEY);
});

it('applies a mended one, which outlasts an edit of waypost.yaml', async () => {
  await writeTeamFile('mended');
  expect((await check(ann)).status).toBe(0);
  expect((await asAnn(['apply', 'payments.yaml', '--wait'])).status).toBe(0);
  await waypost.writeConfig({
    oidc: { ...issuer.oidc, teams: ['team-*'] },
    network: { allow: ['127.0.0.1/32'] },
    defaults: { every: '2m' },
  });
  await waypost.process('gateway').restart();
  const { declaration } = (await waypost.api('GET', '/declarations/billing')).body;
  expect(declaration.mcp.url).toBe(versions.mended.endpoint);
});

it('hears when the service dies', async () => {
  await versions.mended.stop();
  const isDeath = ({ data }) => data.differences.some(({ after }) => after === 'down');
  const { data } = await eventually(() => heard.find(isDeath) ?? false);
  expect(data).toMatchObject({
    serviceId: 'billing',
    owner: 'team-payments',
    contact: '#payments-oncall',
    cause: expect.any(String),
  });
});

it('leaves all of it in the audit trail, without the secret', async () => {
  expect((await asAnn(['audit'])).status).toBe(1);
  expect((await asAnn(['logout'])).status).toBe(0);
  const { stdout } = await waypost.run(['audit', '--jsonl', '--since', '7d']);
  const events = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const anns = events.filter(
    ({ actor, action }) => actor.startsWith('ann') && !/read|listed/.test(action),
  );
  expect(anns.map(({ action }) => action)).toEqual([
    'session.started',
    'secret.set',
    'webhook.created',
    'service.declared',
    'secret.used',
    'secret.used',
    'service.changed',
    'request.refused',
    'session.ended',
  ]);
  expect(new Set(anns.map(({ address }) => address))).toEqual(new Set(['127.0.0.1']));
  expect(events).toContainEqual(
    expect.objectContaining({ actor: 'payments-checks', action: 'request.refused' }),
  );
  expect(events).toContainEqual(
    expect.objectContaining({ actor: 'file', action: 'settings.changed', subject: 'defaults' }),
  );
  for (const secret of [KEY, signingSecret, checks.WAYPOST_TOKEN])
    expect(stdout).not.toContain(secret);
  expect((await waypost.run(['audit', '--subject', 'billing'])).stdout).toMatch(
    /ann.*service\.changed +billing +mcp\.url .* → /,
  );
});
