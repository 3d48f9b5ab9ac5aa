// `npm run upgrade:check` runs this. It builds the last release, so `npm test` leaves it out.
import { text } from 'node:stream/consumers';
import {
  catalogOf,
  createTempFolder,
  eventually,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import { buildRelease } from './build-release';
import { ask, PRIVATE_TEXT, toolCall, Traffic } from './traffic';

/** The release published it in an endpoint, and the migration takes it out. */
const KEY_IN_URL = 'hunter2';
const PARCELS = {
  openapi: '3.1.0',
  info: { title: 'Parcels', version: '1' },
  servers: [{ url: 'https://apis.example/v1' }],
  paths: { '/parcels': { get: { operationId: 'list_parcels', summary: 'Lists the parcels' } } },
};

let folder, checkout;
beforeAll(() => {
  folder = createTempFolder();
  checkout = process.env.WAYPOST_TEST_RELEASE ?? buildRelease(folder.path);
}, 900_000);
afterAll(() => folder.remove());

describe.each([
  ['one role at a time', ['matcher', 'crawler', 'gateway']],
  ['with every role at once, as the chart does by default', ['crawler,matcher,gateway']],
])('an upgrade of a running cluster, %s', (_, steps) => {
  let waypost, publisher, billing, payroll, traffic, tokens, gateway, old, keyedBefore;
  const delivered = [];
  const admin = async (path, request = {}) =>
    JSON.parse(
      (await ask(`${gateway.url}/api/v1${path}`, { token: waypost.adminToken, ...request })).text,
    );
  const settled = () => eventually(async () => (await admin('/status')).pending === 0);
  const knowsParcels = async () =>
    JSON.stringify(await admin('/services?q=parcels')).includes('list_parcels');

  const config = (isRestricted) => ({
    network: { ...publisher.network(), allow: ['127.0.0.1'] },
    services: [
      { name: 'billing', mcp: { url: billing.endpoint, proxy: true } },
      {
        name: 'keyed',
        mcp: { url: `https://keyed.example/mcp?apiKey=${KEY_IN_URL}`, tools: [] },
        health: false,
      },
      {
        name: 'ledger',
        ...(isRestricted && { access: { call: ['hr'] } }),
        mcp: {
          url: billing.endpoint,
          proxy: true,
          ...(isRestricted && { expose: ['refund_order'] }),
        },
      },
    ],
    sources: [{ url: 'partner.example' }, { url: 'apis.example', every: '5s' }],
  });

  async function startRelease() {
    const processes: any = {};
    for (const role of ['gateway', 'crawler', 'matcher'])
      processes[role] = await waypost.define(role, { checkout });
    await Promise.all(Object.values<any>(processes).map((one) => one.start()));
    gateway = processes.gateway;
    return processes;
  }

  /** Starts the role's new process, and then stops its old one. */
  async function replace(role) {
    const next = await waypost.define(role);
    await next.start();
    // From here on, the old gateway serves a protocol that it does not know.
    if (role === 'crawler') await eventually(knowsParcels);
    if (role === 'gateway') {
      await restrictThroughOldGateway();
      gateway = next;
      traffic.gateways = [old.gateway.url, next.url];
      await traffic.passes();
      await expectRestrictionsToWait();
      traffic.gateways = [next.url];
    }
    await traffic.passes();
    await old[role].stop();
    await traffic.passes();
  }

  /** It leaves the columns that the migration added empty. */
  async function restrictThroughOldGateway() {
    const [quarantined, hidden] = traffic.declared;
    await admin(`/services/${quarantined}/quarantine`, { body: {} });
    const { declaration } = await admin(`/declarations/${hidden}`);
    const body = { ...declaration, visibility: 'private' };
    await admin(`/services/${hidden}`, { method: 'PUT', body });
  }

  async function expectRestrictionsToWait() {
    const mcp = { url: 'https://late.example/mcp', tools: [], expose: ['nothing'] };
    expect(await admin('/services/late', { method: 'PUT', body: { mcp } })).toMatchObject({
      status: 409,
      code: 'upgrade-unfinished',
    });
    expect((await admin('/declarations/ledger')).declaration.access).toBeUndefined();
    expect((await admin('/status')).problems.map(({ part }) => part)).toContain('upgrade');
  }

  beforeAll(async () => {
    publisher = await startPublisher();
    publisher.serveAgents('partner.example', ['translate', 'summarise']);
    publisher.serve('https://apis.example/openapi.json', PARCELS);
    const api = {
      identifier: 'urn:air:apis.example:parcels',
      displayName: 'Parcels',
      type: 'application/vnd.oai.openapi+json',
      url: 'https://apis.example/openapi.json',
    };
    publisher.serve('https://apis.example/.well-known/ai-catalog.json', catalogOf([api]));
    publisher.handle('https://hooks.example/changes', async (request, response) => {
      delivered.push(JSON.parse(await text(request)));
      response.writeHead(204).end();
    });
    billing = await startMcpServer({
      tools: [
        { name: 'refund_order', description: 'Refunds an order', run: () => 'refunded' },
        { name: 'erase_books', run: () => 'erased' },
      ],
    });
    payroll = await startMcpServer({
      tools: [{ name: 'pay_staff', description: `Pays the staff their ${PRIVATE_TEXT}` }],
    });
    waypost = await startWaypost({ mode: 'cluster', processes: [], config: config(false) });
    old = await startRelease();

    const tokenOf = async (name) =>
      (await admin('/tokens', { body: { name, role: 'owner', teams: [name] } })).token;
    tokens = { hr: await tokenOf('hr'), sales: await tokenOf('sales') };
    const body = { owner: 'hr', visibility: 'private', mcp: { url: payroll.endpoint } };
    await admin('/services/payroll', { token: tokens.hr, method: 'PUT', body });
    await settled();
    keyedBefore = await admin('/services/keyed');
    await admin('/webhooks', { body: { url: 'https://hooks.example/changes' } });
    await waypost.run(['backup', 'before.gz'], { checkout });

    traffic = new Traffic([gateway.url], tokens);
    await traffic.passes();
    // The new gateways come with restrictions that the old ones would ignore.
    await waypost.writeConfig(config(true));
    // The migration makes every hosted service due, and an old crawler would publish the key again.
    await old.crawler.stop();
    for (const step of steps) await Promise.all(step.split(',').map(replace));
    await traffic.stop();
    await eventually(async () => (await admin('/declarations/ledger')).declaration.access ?? false);
    await settled();
  }, 600_000);

  afterAll(async () => {
    await traffic?.stop();
    await Promise.all([waypost?.close(), publisher.stop(), billing.stop(), payroll.stop()]);
  });

  it('answers every request rightly, and shows nothing private', () => {
    expect(traffic.failures).toEqual([]);
  });

  it('logs no error, and ends with no problem', async () => {
    expect(waypost.logs().match(/.*"level":"(error|fatal)".*/g)).toBeNull();
    expect((await admin('/status')).problems).toBeUndefined();
  });

  it('loses no write, and delivers every change in order', async () => {
    const { items } = await admin('/changes?limit=1000');
    const added = items.filter(({ kind }) => kind === 'added').map(({ serviceId }) => serviceId);
    expect(traffic.declared.length).toBeGreaterThan(10);
    expect(added).toEqual(expect.arrayContaining(traffic.declared));
    expect(items.filter(({ kind }) => kind === 'removed')).toEqual([]);

    const heard = () => [...new Set(delivered.map(({ data }) => data.sequence))];
    const since = items.findIndex(({ serviceId }) => serviceId === traffic.declared[0]);
    const sequences = items.slice(since).map(({ sequence }) => sequence);
    await eventually(() => expect(heard().slice(-sequences.length)).toEqual(sequences));
  });

  it("keeps a URL's key out of the catalog and the history", async () => {
    expect(JSON.stringify(keyedBefore)).toContain(KEY_IN_URL);
    const paths = [
      '/services/keyed',
      '/services/keyed/history',
      '/services/keyed/revisions',
      '/changes?limit=1000',
    ];
    expect(JSON.stringify(await Promise.all(paths.map((path) => admin(path))))).not.toContain(
      KEY_IN_URL,
    );
  });

  it('applies the new restrictions once the last old process is gone', async () => {
    const call = (token, tool) =>
      ask(`${gateway.url}/agents/ledger/mcp`, { token, body: toolCall(tool) });
    expect((await call(tokens.sales, 'refund_order')).status).toBe(403);
    expect((await call(tokens.hr, 'refund_order')).text).toContain('refunded');
    expect((await call(tokens.hr, 'erase_books')).text).not.toContain('erased');
  });

  it('keeps what an admin restricted through an old gateway after the migration', async () => {
    const [quarantined, hidden, untouched] = traffic.declared;
    const services = `${gateway.url}/api/v1/services`;
    const releasing = { token: tokens.sales, method: 'POST' };
    expect((await ask(`${services}/${quarantined}/release`, releasing)).status).toBe(403);
    const { text: catalog } = await ask(`${gateway.url}/.well-known/ai-catalog.json`);
    const isListed = (name) => catalog.includes(`:${name}"`);
    expect([quarantined, hidden, untouched].map(isListed)).toEqual([false, false, true]);
  });

  it('reads what the release could not', async () => {
    expect(await knowsParcels()).toBe(true);
  });

  it('can go back, by the backup and an empty database', async () => {
    await waypost.writeConfig(config(false));
    const refused = await waypost.run(['serve', '--port', '0'], { checkout, env: waypost.env });
    expect(refused).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('a newer Waypost'),
    });

    await Promise.all(waypost.processes.map((one) => one.stop()));
    waypost.env.WAYPOST_DATABASE_URL = await waypost.postgres.createDatabase();
    await startRelease();
    const env = { WAYPOST_URL: gateway.url };
    expect(await waypost.run(['restore', 'before.gz'], { checkout, env })).toMatchObject({
      status: 0,
    });
    const asking = { token: tokens.hr, body: { need: 'pay the staff' } };
    await eventually(async () =>
      JSON.stringify(await admin('/route', asking)).includes(PRIVATE_TEXT),
    );
  });
});
