import { createClient } from '@waypost/client';
import {
  describeInBothModes,
  eventually,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import { Webhook } from 'standardwebhooks';

const tool = (name, description, annotations = { readOnlyHint: true }) => ({
  name,
  description,
  annotations,
});
const TOOLS = [
  tool('find_invoice', 'Finds an invoice'),
  tool('convert_currency', 'Converts currency'),
];

describeInBothModes('the life of a hosted service', (mode) => {
  let server, receiver, waypost, client;

  const catalog = async () => (await fetch(`${waypost.url}/.well-known/ai-catalog.json`)).text();
  const aiCard = async () => (await fetch(`${waypost.url}/agents/billing/ai-card.json`)).text();
  const service = () => client.getService({ id: 'billing' });
  const route = (need) => client.route({ body: { need, per: 'capability' } });
  const routed = async (need) => (await route(need)).candidates.map(({ capability }) => capability);
  const declare = async (more = {}) => {
    await client.declareService({
      id: 'billing',
      body: { mcp: { url: server.endpoint }, health: { every: '500ms' }, ...more },
    });
    await waypost.settled();
  };
  const deploy = async (tools) => {
    server.options.tools = tools;
    await client.refreshService({ id: 'billing' });
    await waypost.settled();
  };

  beforeAll(async () => {
    [server, receiver] = await Promise.all([startMcpServer({ tools: TOOLS }), startPublisher()]);
    waypost = await startWaypost({ mode, config: { network: { allow: ['127.0.0.1'] } } });
    client = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
  }, 120_000);
  beforeEach(async () => {
    server.options.tools = TOOLS;
    await declare();
  });
  afterEach(() => client.removeService({ id: 'billing' }));
  afterAll(() => Promise.all([waypost?.close(), server?.stop(), receiver?.stop()]));

  it('follows a deployment unasked, and records who changed what', async () => {
    await declare({ every: '300ms' });
    server.options.tools = [TOOLS[0]];
    await eventually(async () => expect(await aiCard()).not.toContain('convert_currency'));

    const { items } = await client.listHistory({ id: 'billing' });
    expect(items.find(({ kind }) => kind === 'updated')).toMatchObject({
      actor: 'crawler',
      differences: [{ kind: 'removed', capability: 'convert_currency', risky: true }],
    });
    expect(items.find(({ kind }) => kind === 'added').actor).toBe('admin');
  });

  it('keeps the same bytes when a read finds nothing new', async () => {
    const before = await catalog();
    await deploy(TOOLS.toReversed());
    await declare({ drift: 'review' });
    expect(await catalog()).toBe(before);
  });

  it('keeps a tool that turns destructive out of routing until it is reviewed', async () => {
    await declare({ drift: 'review' });
    const before = await aiCard();
    await deploy([tool('find_invoice', 'Finds an invoice', { destructiveHint: true }), TOOLS[1]]);

    const { drift } = await service();
    expect(drift.differences).toMatchObject([
      { capability: 'find_invoice', field: 'annotations', risky: true },
    ]);
    expect(await aiCard()).toBe(before);
    expect(await routed('find an invoice')).not.toContain('find_invoice');
    expect(await routed('convert currency')).toContain('convert_currency');

    await client.approveDrift({ id: 'billing', body: { digest: drift.digest } });
    await waypost.settled();
    expect(await aiCard()).toContain('destructiveHint');
    expect(await routed('find an invoice')).toContain('find_invoice');
  });

  it('serves a pinned revision whatever is deployed, until it is unpinned', async () => {
    const { revision } = await service();
    await deploy([tool('shred', 'Shreds')]);
    await client.pinService({ id: 'billing', body: { revision } });
    await deploy([tool('burn', 'Burns')]);
    expect(await aiCard()).toContain('find_invoice');
    expect(await routed('find an invoice')).toContain('find_invoice');

    await client.unpinService({ id: 'billing' });
    await waypost.settled();
    expect(await aiCard()).toContain('burn');
  });

  it('takes a dead service out of routing and back, and leaves the catalog alone', async () => {
    const before = await catalog();
    await server.stop();
    try {
      await eventually(async () =>
        expect((await route('find an invoice')).rejected).toMatchObject([
          { reasons: [{ code: 'health' }] },
        ]),
      );
      expect((await service()).health).toBe('down');
      await deploy(TOOLS);
      expect(await catalog()).toBe(before);

      await declare({ title: 'Edited while down' });
      expect(await aiCard()).toMatch(/Edited while down.*find_invoice/s);
    } finally {
      await server.start();
    }
    await eventually(async () => expect(await routed('find an invoice')).toContain('find_invoice'));
    expect((await service()).health).toBe('up');
  });

  it('routes to a dead service as soon as it is declared at a new address', async () => {
    const moved = await startMcpServer({ tools: TOOLS });
    await declare({ mcp: { url: moved.endpoint, proxy: true } });
    await moved.stop();
    await eventually(async () => expect((await service()).health).toBe('down'));

    await declare({ mcp: { url: server.endpoint, proxy: true }, health: { every: '1h' } });
    expect(await routed('find an invoice')).toContain('find_invoice');
  });

  it('delivers signed changes in order, through a refusal and a restart', async () => {
    const received: any[] = [];
    receiver.handle('/hook', (_, response) => response.writeHead(503).end());
    const { id, secret } = await client.createWebhook({
      body: { url: `${receiver.origin}/hook`, kinds: ['quarantined', 'released'] },
    });
    await client.quarantineService({ id: 'billing', body: {} });
    await client.releaseService({ id: 'billing' });
    await eventually(async () =>
      expect((await client.listWebhooks()).items).toMatchObject([{ lastError: 'It answered 503' }]),
    );

    await waypost.process('crawler').stop();
    receiver.handle('/hook', async (request, response) => {
      const body = Buffer.concat(await request.toArray());
      received.push(new Webhook(secret).verify(body, request.headers));
      response.writeHead(204).end();
    });
    await waypost.process('crawler').start();
    await eventually(() =>
      expect(received.map(({ type }) => type)).toEqual(['service.quarantined', 'service.released']),
    );
    expect(received[0].data).toMatchObject({ serviceId: 'billing', actor: 'admin' });
    await client.removeWebhook({ id });
  });
});
