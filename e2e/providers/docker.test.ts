import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  CHECKOUT,
  describeWithCluster,
  eventually,
  startMcpServer,
  startWaypost,
} from '@waypost/testing';
import { parse } from 'yaml';
import { startDockerEngine } from './docker-engine';

const MCP = { 'waypost.dev/mcp': '/mcp' };

describeWithCluster('the Docker provider, on two crawlers', () => {
  let engine, server, waypost, config;

  const get = async (path) => (await waypost.api('GET', path)).body;
  const listed = (name) => eventually(async () => (await get(`/services/${name}`)).id === name);
  const unlisted = (name) =>
    eventually(async () => (await get(`/declarations/${name}`)).status === 404);
  const history = async (name) =>
    (await get(`/services/${name}/history`)).items.map(({ kind }) => kind);
  /** Once a later removal has taken effect, so has any earlier one. */
  let markers = 0;
  async function removalsSettled() {
    const name = `marker${markers++}`;
    engine.up(`shop-${name}-1`, MCP);
    await listed(name);
    engine.remove(`shop-${name}-1`);
    await unlisted(name);
  }

  beforeAll(async () => {
    engine = await startDockerEngine();
    server = await startMcpServer();
    config = {
      crawl: { lease: '3s' },
      network: { connectTo: { '*': server.origin } },
      providers: { docker: { url: engine.url, owners: { shop: 'payments' } } },
    };
    const processes = ['gateway,matcher', 'crawler', 'crawler'];
    waypost = await startWaypost({ mode: 'cluster', processes, config, args: ['--watch'] });
  }, 180_000);

  afterAll(async () => {
    await waypost?.close();
    await Promise.all([engine?.close(), server?.stop()]);
  });

  it('lists the replicas of a compose service as one private service', async () => {
    engine.up('shop-billing_api-1', MCP);
    engine.up('shop-billing_api-2', MCP);
    engine.up('shop-database-1', {});
    await listed('billing-api');
    expect((await get('/declarations')).items).toMatchObject([
      {
        managedBy: 'docker',
        workload: 'shop/billing_api',
        declaration: {
          owner: 'payments',
          visibility: 'private',
          mcp: { url: 'http://billing_api:8080/mcp' },
        },
      },
    ]);
    await eventually(() => engine.watchers() === 1);
  });

  it('keeps it while a replica goes, and through a restart', async () => {
    engine.remove('shop-billing_api-2');
    engine.stop('shop-billing_api-1');
    await removalsSettled();
    engine.start('shop-billing_api-1');
    expect(await history('billing-api')).not.toContain('removed');
    expect((await get('/bad-marks')).items).toEqual([]);
  });

  it('follows the labels of a container that is made again, and reports a missing port', async () => {
    engine.up('shop-billing_api-3', { ...MCP, 'waypost.dev/tags': 'money, refunds' });
    engine.remove('shop-billing_api-1');
    engine.up('blog-search-1', MCP, [8080, 9090]);
    await eventually(async () =>
      expect((await get('/services/billing-api')).tags).toEqual(['money', 'refunds']),
    );
    await eventually(async () =>
      expect((await get('/bad-marks')).items).toMatchObject([
        {
          workload: 'blog/search',
          owner: 'blog',
          problems: [{ message: expect.stringContaining('8080, 9090') }],
        },
      ]),
    );
  });

  it('removes nothing while the engine fails, and says so', async () => {
    engine.isDown = true;
    engine.dropConnections();
    await eventually(async () =>
      expect(JSON.stringify((await get('/status')).problems)).toContain('the daemon is restarting'),
    );
    engine.isDown = false;
    await removalsSettled();
    expect(await history('billing-api')).not.toContain('removed');
  });

  it('passes to the other crawler when its own dies', async () => {
    for (const index of [0, 1]) {
      const crawler = waypost.process('crawler', index);
      await crawler.kill();
      engine.up(`shop-after${index}-1`, MCP);
      await listed(`after${index}`);
      if (index === 0) await crawler.start();
    }
    expect(await history('billing-api')).not.toContain('removed');
  });

  it('cannot be changed through the API', async () => {
    const host = { name: 'Example Corp', domain: 'example.com', publicUrl: waypost.url };
    const settings = { ...config, host, providers: { docker: { url: server.origin } } };
    const { body } = await waypost.api('POST', '/plan', { body: { services: [], settings } });
    expect(body).toMatchObject({
      settings: [],
      ignoredSettings: expect.arrayContaining(['providers']),
    });
  });

  it('removes what it declared when it is turned off', async () => {
    await waypost.writeConfig({ ...config, providers: {} });
    await unlisted('billing-api');
    await eventually(async () => (await get('/bad-marks')).total === 0 && engine.watchers() === 0);
    expect(
      (await get('/declarations')).items.filter((each) => each.managedBy === 'docker'),
    ).toEqual([]);
  });
});

it('mounts the Docker socket only in the override, and only for the crawlers', async () => {
  const read = (name) => readFile(join(CHECKOUT, name), 'utf8');
  expect(await read('docker-compose.yml')).not.toContain('docker.sock');
  const { services } = parse(await read('docker-compose.labels.yml'));
  expect(
    Object.keys(services).filter((name) => JSON.stringify(services[name]).includes('docker.sock')),
  ).toEqual(['crawler']);
});
