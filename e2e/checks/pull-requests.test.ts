import { eventually, freePort, startWaypost } from '@waypost/testing';
import type { Waypost } from '@waypost/testing';
import { z } from 'zod';
import { startSite } from './servers';
import type { Tools } from './servers';

const ALL = ['--fail-on', 'regression,unreachable,breaking'];
const REFUND = 'Refunds an order to the customer';
const FIRST: Tools = {
  refund: [REFUND, { order: z.int(), lines: z.array(z.object({ sku: z.string() })).optional() }],
  get_invoice: ['Finds the invoice of a purchase', { order: z.int() }],
};
const BROKEN: Tools = {
  refund: [
    REFUND,
    { order: z.int(), lines: z.array(z.object({ sku: z.string(), count: z.int() })).optional() },
  ],
};
const MENDED: Tools = {
  ...FIRST,
  refund: [
    `${REFUND}, in full`,
    { ...FIRST.refund[1], order: z.number(), why: z.string().optional() },
  ],
};

function ordersApi({ id = 'id', operationId = 'getOrder', more = {} as any } = {}) {
  const parameters = [{ name: id, in: 'path', required: true, schema: { type: 'string' } }];
  const schema = { $ref: '#/components/schemas/Order' };
  const requestBody = { required: true, content: { 'application/json': { schema } } };
  const address = { type: 'object', properties: { zip: { type: 'string' } }, ...more.address };
  return {
    openapi: '3.1.0',
    info: { title: 'Parcels', version: '1' },
    paths: {
      [`/parcels/{${id}}`]: {
        get: { operationId, summary: 'Tracks a parcel', parameters },
        ...(!more.address && { delete: { operationId: 'cancel', parameters } }),
      },
      '/parcels': { post: { operationId: 'ship', requestBody, security: more.security } },
    },
    components: {
      schemas: { Order: { type: 'object', properties: { address } } },
      securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } },
    },
  };
}

const servers = { first: FIRST, broken: BROKEN, mended: MENDED };
let waypost: Waypost;
let site;
let tokens;

const billing = (version = 'first', mcp = {}, more = {}) => ({
  name: 'billing',
  drift: 'review',
  mcp: { url: `${site.origin}/${version}/mcp`, proxy: true, ...mcp },
  ...more,
});
const parcels = (document = 'api') => ({
  name: 'parcels',
  openapi: { url: `${site.origin}/${document}`, publicUrl: 'https://api.example.com' },
});
const api = (team, method, path, body?) =>
  waypost.api<any>(method, path, { body, token: tokens[team] });
const plan = async (...services) => (await api('payments', 'POST', '/plan', { services })).body;
const said = ({ breaking }) =>
  breaking.flatMap(({ capability, changes }) =>
    changes.map(({ message }) => [capability, message]),
  );

async function run(services, ...args) {
  await waypost.writeFile('next/payments.yaml', services);
  const env = { WAYPOST_TOKEN: tokens.payments };
  return waypost.run(['plan', 'next/payments.yaml', ...args], { env });
}

async function call(team, name) {
  const response = await fetch(`${waypost.url}/agents/billing/mcp`, {
    method: 'POST',
    headers: {
      ...(team && { 'waypost-authorization': `Bearer ${tokens[team]}` }),
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name, arguments: { order: 1 } },
    }),
  });
  expect(await response.json()).toHaveProperty('result');
}

beforeAll(async () => {
  site = await startSite(servers, {
    api: ordersApi(),
    renamed: ordersApi({ id: 'parcelId', operationId: 'track' }),
    strict: ordersApi({ more: { address: { required: ['zip'] }, security: [{ key: [] }] } }),
  });
  const ledger = {
    name: 'secret-ledger',
    visibility: 'private',
    health: false,
    mcp: {
      url: 'https://ledger.example/mcp',
      tools: [
        { name: 'archive', description: 'Keeps old papers, such as the invoice of a purchase' },
        { name: 'bonuses', description: 'Computes executive bonuses' },
      ],
    },
  };
  waypost = await startWaypost({
    config: { services: './teams', network: { allow: ['127.0.0.1/32'] } },
    files: {
      'teams/payments.yaml': [billing(), parcels()],
      'teams/support.yaml': {
        services: [ledger],
        toolsets: [
          { name: 'helpdesk', tools: ['billing/*'] },
          { name: 'refunds', tools: ['billing/*', '!billing/get_invoice'] },
          { name: 'secret-audit', visibility: 'private', tools: ['billing/get_*'] },
        ],
      },
      'needs.yaml': [
        { need: 'invoice of a purchase', expect: 'billing', capability: 'get_invoice' },
        { need: 'refunds an order', expect: 'billing' },
        { need: 'tracks a parcel', expect: 'never-there' },
      ],
    },
  });
  await waypost.settled();
  tokens = {};
  for (const team of ['payments', 'support', 'sales']) {
    const body = { name: team, role: 'owner', teams: [team] };
    tokens[team] = (await waypost.api<any>('POST', '/tokens', { body })).body.token;
  }
  for (const team of ['support', 'support', 'sales', undefined]) await call(team, 'get_invoice');
  await call('sales', 'refund');
  for (const [team, need] of [
    ['support', 'finds the invoice of a purchase by Zebedee'],
    ['support', 'finds the invoice of a purchase by Zebedee'],
    ['sales', 'refunds an order for Zebedee'],
    ['support', 'computes executive bonuses'],
  ])
    await api(team, 'POST', '/route', { need });
  for (const body of [
    { need: "Zebedee's paperwork", service: 'billing', capability: 'get_invoice' },
    { need: 'money back for Zebedee', service: 'billing', capability: 'refund' },
    { need: 'year end for Zebedee', service: 'secret-ledger' },
  ])
    await waypost.api('POST', '/feedback', { body });
  await waypost.settled();
}, 120_000);

afterAll(() => Promise.all([waypost?.close(), site?.stop()]));

describe('a plan', () => {
  it('says what breaks and whom that hurts, and nothing that the team may not see', async () => {
    const planned = await plan(billing('broken'), parcels());
    const from = { service: 'billing', capability: 'get_invoice' };
    const place = { subject: 'service', name: 'billing', protocol: 'mcp' };
    expect(planned.impact).toEqual({
      breaking: [
        {
          ...place,
          capability: 'get_invoice',
          changes: [{ kind: 'removed', message: 'The tool is no longer offered' }],
          calls: {
            total: 4,
            teams: [
              { team: 'support', calls: 2 },
              { team: 'sales', calls: 1 },
            ],
            withoutTeam: 1,
          },
          toolsets: ['helpdesk'],
          otherToolsets: 1,
        },
        {
          ...place,
          capability: 'refund',
          changes: [
            expect.objectContaining({ kind: 'parameter-required', parameter: 'lines[].count' }),
          ],
          calls: { total: 1, teams: [{ team: 'sales', calls: 1 }], withoutTeam: 0 },
          toolsets: ['helpdesk', 'refunds'],
          otherToolsets: 0,
        },
      ],
      breakingTotal: 2,
      lessons: { total: 2, examined: 2, moved: 1, lost: 1, moves: [{ from, count: 1 }] },
      needs: { total: 3, examined: 3, moved: 2, moves: [{ from, count: 2 }] },
      unchecked: [],
    });
    expect(JSON.stringify(planned)).not.toMatch(/zebedee|secret-/i);

    const body = { services: [billing('broken'), parcels()], owner: 'payments' };
    expect((await waypost.api<any>('POST', '/plan', { body })).body.impact).toEqual(planned.impact);
    const files = [{ name: 'payments.yaml', team: 'payments', services: body.services }];
    const { body: whole } = await waypost.api<any>('POST', '/plan', {
      body: { services: [], files: [...files, { name: 'support.yaml', services: [] }] },
    });
    expect(whole.impact.breaking[0].toolsets).toEqual(['helpdesk', 'secret-audit']);
    expect(whole.impact.needs.moves[0].to.service).toBe('secret-ledger');
  });

  it('fails only on the checks that it is given, and passes once the change is mended', async () => {
    const broken = [billing('broken'), parcels()];
    const lenient = await run(broken, '--test', 'needs.yaml');
    expect(lenient.status).toBe(0);
    expect(lenient.stdout).toContain('4 calls in the last week: support 2, sales 1, no team 1');

    const { status, stdout } = await run(
      broken,
      '--test',
      'needs.yaml',
      '--format',
      'markdown',
      ...ALL,
    );
    expect(status).toBe(1);
    expect(stdout).toContain(
      [
        '- **regression failed**: 1 tested need would no longer go where expected, and 1 taught need would be lost',
        '- unreachable passed',
        '- **breaking failed**: 2 changes would break callers',
      ].join('\n'),
    );
    expect(stdout).toContain('In 2 toolsets: `helpdesk`, 1 not shown');
    expect(
      await run([billing('mended'), parcels('renamed')], '--test', 'needs.yaml', ...ALL),
    ).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No change would break callers.'),
    });
  });

  it('says when a service cannot be reached, also one that is declared in full', async () => {
    const url = `http://127.0.0.1:${await freePort()}/mcp`;
    const declared = { name: 'declared', mcp: { url: `${url}/other`, tools: [] } };
    const services = [billing('first', { url }), parcels(), declared];
    const { status, stdout } = await run(services, '--json', ...ALL);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      unreachable: [{ service: 'billing', protocol: 'mcp' }, { service: 'declared' }],
      checks: [{ passed: true }, { check: 'unreachable', passed: false }, { passed: true }],
    });
  });

  it("compares an API's operations by their requests", async () => {
    expect(said((await plan(billing(), parcels('strict'))).impact)).toEqual([
      ['cancel', 'The operation is no longer offered'],
      ['ship', 'It now needs "apiKey"'],
      ['ship', 'The parameter "address.zip" is now required'],
    ]);
  });

  it('counts only the callers whom a change of access cuts off', async () => {
    const { impact } = await plan(
      billing('first', {}, { access: { call: ['payments', 'support'] } }),
      parcels(),
    );
    expect(impact.breaking).toMatchObject([
      {
        changes: [{ kind: 'access-narrowed' }],
        calls: { total: 3, teams: [{ team: 'sales', calls: 2 }], withoutTeam: 1 },
      },
    ]);
    expect(impact.needs.moves).toMatchObject([
      { from: { service: 'billing', capability: 'refund' }, count: 1 },
    ]);
    const exposed = await plan(billing('first', { expose: ['!refund'] }), parcels());
    expect(said(exposed.impact)).toEqual([['refund', 'The tool is no longer offered']]);
  });

  it("does not say which of a team's descriptions would take a need", async () => {
    const guess = (description) => ({
      name: 'guess',
      health: false,
      mcp: { url: `${site.origin}/guess`, tools: [{ name: 'guess', description }] },
    });
    const services = [guess(FIRST.get_invoice[0])];
    const { body } = await api('sales', 'POST', '/plan', { services });
    const none = { total: 0, moved: 0, moves: [] };
    expect(body.impact).toMatchObject({ needs: none, lessons: none });

    const { impact } = await plan(billing('broken'), parcels(), ...services);
    expect(impact.needs.moves).toEqual([
      { from: { service: 'billing', capability: 'get_invoice' }, toChanged: true, count: 2 },
    ]);
  });

  it('counts all that a removed service or toolset takes with it', async () => {
    expect((await plan(parcels())).impact).toMatchObject({
      breaking: [{ name: 'billing', calls: { total: 5 }, toolsets: ['helpdesk', 'refunds'] }],
      lessons: { lost: 2 },
      needs: { moved: 3 },
    });
    const { body } = await api('support', 'POST', '/plan', {
      services: [],
      toolsets: [{ name: 'helpdesk', tools: ['billing/refund'] }],
    });
    expect(body.impact.breaking).toContainEqual(
      expect.objectContaining({
        name: 'helpdesk',
        changes: [{ kind: 'removed', message: 'It no longer lists "billing_get_invoice"' }],
      }),
    );
  });
});

it("a drift's review says the same, to the service's team alone", async () => {
  const planned = await plan(billing('broken'), parcels());
  servers.first = BROKEN;
  await api('payments', 'POST', '/services/billing/refresh');
  await eventually(async () =>
    expect((await api('payments', 'GET', '/services/billing')).body.drift).toBeDefined(),
  );
  await waypost.settled();
  const { body } = await api('payments', 'GET', '/services/billing/drift');
  expect(body.impact).toEqual(planned.impact);
  expect((await api('sales', 'GET', '/services/billing/drift')).status).toBe(403);

  const env = { WAYPOST_TOKEN: tokens.payments };
  const { stdout } = await waypost.run(['services', 'show', 'billing'], { env });
  expect(stdout).toMatch(/2 changes would break callers\s+billing › mcp › get_invoice/);
  // The change that waits is not the doing of a plan that leaves it waiting.
  const reworded = await plan(billing('first', {}, { title: 'Billing' }), parcels());
  expect(reworded.impact).toMatchObject({ breaking: [], lessons: { lost: 0 } });
});
