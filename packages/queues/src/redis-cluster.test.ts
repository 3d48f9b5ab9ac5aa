import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createLogger } from '@waypost/runtime';
import { describeWithRedis, eventually, startRedis, startRedisCluster } from '@waypost/testing';
import { openRedisQueues } from '.';

const logger = createLogger({ level: 'silent' });

/** Passes everything to one node, and says that it is standalone, as a managed service's proxy does. */
async function startProxy(node) {
  const proxy = createServer((client) => {
    const server = connect(node.port, '127.0.0.1').setEncoding('latin1');
    server.on('data', (text: string) =>
      client.write(text.replace('cluster_enabled:1', 'cluster_enabled:0'), 'latin1'),
    );
    for (const socket of [client, server]) socket.on('error', () => {});
    client.on('close', () => server.destroy()).pipe(server);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return { url: `redis://127.0.0.1:${(proxy.address() as any).port}`, close: () => proxy.close() };
}

describeWithRedis('queues on a Redis Cluster', () => {
  let cluster, slot, primary, gateway, worker;
  const seen = [];
  const open = (url) => openRedisQueues(url, { logger });

  async function expectToWork(serviceId) {
    await eventually(async () => {
      await gateway.probes.add([{ serviceId, claim: 'c' }]);
      await eventually(() => seen.includes(serviceId), { timeoutMs: 1000 });
    });
    expect(await eventually(() => gateway.match.route({}, {}))).toBe('answer');
    await eventually(async () => {
      const caller = randomUUID();
      await gateway.countCall(caller, 0.001);
      return !(await worker.countCall(caller, 0.001)).allowed;
    });
  }

  beforeAll(async () => {
    cluster = await startRedisCluster();
    slot = await cluster.nodes[0].ask('cluster', 'keyslot', '{waypost:0}');
    primary = cluster.nodes[Math.floor((slot * 3) / 16_384)];
    const other = cluster.nodes.find((node) => node !== primary);
    [gateway, worker] = await Promise.all([open(other.url), open(primary.url)]);
    worker.probes.work(async (job) => seen.push(job.serviceId), 1);
    await worker.match.serve({ route: async () => 'answer' });
  });
  afterAll(async () => {
    await Promise.all([gateway.close(), worker.close()]);
    await cluster.close();
  });

  it('share jobs, answers and limits among processes that name different nodes', async () => {
    await expectToWork('first');
    // The reservations of one turn go in one script.
    const reserve = ({ hostLimiter }) =>
      Promise.all(
        ['a.example', 'b.example', 'c.example'].map(
          async (host) => (await hostLimiter.reserve(host, 0.001, 0)).granted,
        ),
      );
    expect(await reserve(gateway)).toEqual([true, true, true]);
    expect(await reserve(worker)).toEqual([false, false, false]);
  });

  it('keep installations with different database numbers apart', async () => {
    const other = await open(`${cluster.url}/3`);
    try {
      await other.probes.add([{ serviceId: 'theirs', claim: 'c' }]);
      await expect(other.match.route({}, {})).rejects.toThrow('No matcher is running');
      expect(await other.probes.depth()).toEqual({ waiting: 1, active: 0 });
      await gateway.countCall('someone', 0.001);
      expect((await other.countCall('someone', 0.001)).allowed).toBe(true);
    } finally {
      await other.close();
    }
  });

  it('work through a proxy that hides the cluster', async () => {
    const proxy = await startProxy(primary);
    const behind = await open(proxy.url);
    try {
      await behind.probes.add([{ serviceId: 'proxied', claim: 'c' }]);
      await eventually(() => seen.includes('proxied'));
      expect(await eventually(() => behind.match.route({}, {}))).toBe('answer');
    } finally {
      await behind.close();
      proxy.close();
    }
  });

  it('follow their slot to another primary', async () => {
    const next = cluster.nodes.find((node) => node !== primary);
    await next.ask('cluster', 'setslot', slot, 'importing', primary.id);
    await primary.ask('cluster', 'setslot', slot, 'migrating', next.id);
    await eventually(async () => {
      const keys = await primary.ask('cluster', 'getkeysinslot', slot, 1000);
      const { hostname, port } = new URL(next.url);
      if (keys.length > 0)
        await primary.ask('migrate', hostname, port, '', 0, 5000, 'keys', ...keys);
      return keys.length === 0;
    });
    for (const node of [next, primary]) await node.ask('cluster', 'setslot', slot, 'node', next.id);
    primary = next;
    await expectToWork('moved');
  });

  it('refuse work while their primary is dead, and go on when its replica takes over', async () => {
    const replica = await cluster.addNode();
    await replica.ask('cluster', 'replicate', primary.id);
    await replica.ask('config', 'set', 'cluster-replica-no-failover', 'yes');
    await eventually(async () => (await replica.ask('info')).includes('master_link_status:up'));

    // The gateway's URL names this very node, and the replica came after it had connected.
    await primary.stop();
    await eventually(() => !gateway.reachable());
    await expect(gateway.probes.add([{ serviceId: 'refused', claim: 'c' }])).rejects.toThrow(
      /writeable/,
    );
    await replica.ask('config', 'set', 'cluster-replica-no-failover', 'no');
    await expectToWork('failed over');
  });

  it('do not open on a cluster that lacks slots', async () => {
    const lone = await startRedis(() => ['--cluster-enabled', 'yes']);
    await expect(open(lone.url).finally(() => lone.close())).rejects.toMatchObject({
      message: 'Redis is unavailable',
      cause: { message: expect.stringContaining('not every slot has a primary') },
    });
  });
});
