import { join } from 'node:path';
import { createClient } from '@waypost/client';
import { describeWithCluster, startPublisher, startWaypost } from '@waypost/testing';

describeWithCluster('backup and restore', () => {
  let publisher, embedded, cluster;
  const clientOf = ({ url, adminToken }) => createClient({ baseUrl: url, token: adminToken });

  async function everything(waypost) {
    await waypost.settled();
    const client = clientOf(waypost);
    const services = (await client.listServices()).items;
    return {
      catalog: await (await fetch(`${waypost.url}/.well-known/ai-catalog.json`)).text(),
      services: services.map((service) => ({ ...service, verifiedAt: undefined })),
      sources: await client.listSources(),
      changes: (await client.listChanges()).items,
      tokens: await client.listTokens(),
      routed: (await client.route({ body: { need: 'translate' } })).candidates,
    };
  }

  beforeAll(async () => {
    publisher = await startPublisher();
    publisher.serveAgents('partner.example', ['translate', 'summarise']);
    const config = { host: { publicUrl: 'https://example.com' }, network: publisher.network() };
    [embedded, cluster] = await Promise.all([
      startWaypost({ config }),
      startWaypost({ mode: 'cluster', config }),
    ]);
  }, 120_000);
  afterAll(() => Promise.all([embedded?.close(), cluster?.close(), publisher?.stop()]));

  it('moves everything from embedded to a cluster and back', async () => {
    const client = clientOf(embedded);
    const source = await client.addSource({
      body: { url: 'partner.example', headers: { 'X-Key': 'hunter2' } },
    });
    await client.declareService({
      id: 'rates',
      body: {
        health: false,
        mcp: { url: 'https://rates.example/mcp', tools: [{ name: 'convert' }] },
      },
    });
    const { token } = await client.createToken({ body: { name: 'robot', role: 'reader' } });
    const original = await everything(embedded);
    const file = join(embedded.folder, 'backup.gz');

    expect(await embedded.run(['backup', file])).toMatchObject({ status: 0 });
    expect(await cluster.run(['restore', file])).toMatchObject({
      status: 0,
      stdout: 'Restored 3 services and 1 source.\n',
    });
    expect(await everything(cluster)).toEqual(original);
    expect((await cluster.api('GET', '/status', { token })).status).toBe(200);

    await client.removeService({ id: 'rates' });
    expect(await cluster.run(['backup', file])).toMatchObject({ status: 0 });
    expect(await embedded.run(['restore', file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--replace'),
    });
    expect(await embedded.run(['restore', file, '--replace'])).toMatchObject({ status: 0 });
    expect(await everything(embedded)).toEqual(original);

    publisher.takeRequests();
    await client.refreshSource({ id: source.id });
    await embedded.settled();
    expect(publisher.requests.at(-1).headers['x-key']).toBe('hunter2');
  }, 120_000);

  it('names the cause when the file is no backup', async () => {
    const result = await cluster.run(['restore', '-', '--replace'], { input: 'hello' });
    expect(result).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a whole Waypost backup'),
    });
  });
});
