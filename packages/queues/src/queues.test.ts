import { MatcherUnavailableError } from '@waypost/model';
import { createLogger } from '@waypost/runtime';
import { describeWithRedis, eventually, startRedis, startRedisCluster } from '@waypost/testing';
import { Redis } from 'ioredis';
import { openEmbeddedQueues, openRedisQueues } from '.';

const logger = createLogger({ level: 'silent' });
const crawls = (count) =>
  Array.from({ length: count }, (_, n) => ({ sourceId: `s${n}`, claim: 'c' }));

async function inMemory() {
  const queues = openEmbeddedQueues({ logger });
  return { queues, records: async () => (await queues.externalCrawls.depth()).waiting };
}

async function onRedis() {
  const server = await startRedis();
  const redis = new Redis(server.url);
  return {
    queues: await openRedisQueues(server.url, { logger }),
    records: async () =>
      (await redis.dbsize()) + (await redis.xlen('waypost:external-crawls:events')),
    close: () => redis.quit().then(() => server.close()),
  };
}

async function onRedisCluster() {
  const cluster = await startRedisCluster();
  const sizes = () => Promise.all(cluster.nodes.map((node) => node.ask('dbsize')));
  return {
    queues: await openRedisQueues(cluster.url, { logger }),
    records: async () => Math.max(...(await sizes()).map(Number)),
    close: () => cluster.close(),
  };
}

describe('queues in memory', () => {
  behaveAsQueues(inMemory);
});
describeWithRedis('queues on Redis', () => {
  behaveAsQueues(onRedis);
});
describeWithRedis('queues on Redis Cluster', () => {
  behaveAsQueues(onRedisCluster);
});

function behaveAsQueues(open) {
  let backend, queues;
  beforeAll(async () => {
    backend = await open();
    queues = backend.queues;
  });
  afterAll(() => queues.close().then(backend.close));

  it('hands over jobs that were added before or after the worker came, each to its own queue', async () => {
    const seen = [];
    await queues.hostedCrawls.add(crawls(2));
    await queues.probes.add([{ serviceId: 'other', claim: 'c' }]);
    expect(await queues.hostedCrawls.depth()).toEqual({ waiting: 2, active: 0 });

    const running = queues.hostedCrawls.work(async (job) => seen.push(job.sourceId), 1);
    await eventually(() => seen.length === 2);
    await queues.hostedCrawls.add([{ sourceId: 'late', claim: 'c' }]);
    await eventually(() => expect(seen).toEqual(['s0', 's1', 'late']));
    await running.close();
    expect(await queues.probes.depth()).toEqual({ waiting: 1, active: 0 });
  });

  it('runs as many at once as asked, and on closing finishes those and leaves the rest', async () => {
    let [started, finished, open] = [0, 0, undefined];
    const gate = new Promise((resolve) => (open = resolve));
    await queues.hostedCrawls.add(crawls(5));
    const running = queues.hostedCrawls.work(async () => {
      started++;
      await gate;
      finished++;
    }, 3);
    await eventually(() => started === 3);
    const closing = running.close();
    open();
    await closing;
    expect(finished).toBe(3);
    await eventually(async () =>
      expect(await queues.hostedCrawls.depth()).toEqual({ waiting: 2, active: 0 }),
    );
  });

  it('goes on after jobs that fail, and keeps little of those that are done', async () => {
    let handled = 0;
    await queues.externalCrawls.add(crawls(300));
    const running = queues.externalCrawls.work(async () => {
      if (++handled % 2) throw new Error('odd');
    }, 8);
    await eventually(() => handled === 300);
    await running.close();
    await eventually(async () => expect(await backend.records()).toBeLessThan(300), {
      timeoutMs: 10_000,
    });
  });

  it('carries requests to a matcher, and its answers and errors back', async () => {
    const serving = await queues.match.serve({
      route: async (request, caller) => ({ need: request.need, caller }),
      search: () => Promise.reject(new MatcherUnavailableError('Busy')),
      rehearse: () => Promise.reject(new RangeError('Too many')),
    });
    const needs = ['a', '\0 \ud800 😀'];
    const answers = await Promise.all(
      needs.map((need) => queues.match.route({ need }, { role: 'admin' })),
    );
    expect(answers).toEqual(needs.map((need) => ({ need, caller: { role: 'admin' } })));
    await expect(queues.match.search({}, {})).rejects.toBeInstanceOf(MatcherUnavailableError);
    await expect(queues.match.rehearse({}, {})).rejects.toMatchObject({
      name: 'RangeError',
      message: 'Too many',
    });

    await serving.close();
    await expect(queues.match.route({}, {})).rejects.toThrow('No matcher is running');
  });

  it('spaces out the requests to each host, and reserves nothing beyond the longest wait', async () => {
    const hour = 3_600_000;
    const reserve = async (host, maxWaitMs) => {
      const { granted, waitMs } = await queues.hostLimiter.reserve(host, 1 / 3600, maxWaitMs);
      return [granted, Math.round(waitMs / hour)];
    };
    expect(await reserve('a.example', 0)).toEqual([true, 0]);
    expect(await reserve('a.example', 1000)).toEqual([false, 1]);
    expect(await reserve('a.example', hour + 1000)).toEqual([true, 1]);
    expect(await reserve('a.example', Infinity)).toEqual([true, 2]);
    expect(await reserve('b.example', 0)).toEqual([true, 0]);
  });

  it('passes a signal to those who listen', async () => {
    const [heard, heardLater] = [[], []];
    const stop = await queues.signals.listen((text) => heard.push(text));
    await queues.signals.send('first');
    await eventually(() => heard.length > 0);
    stop();
    await queues.signals.listen((text) => heardLater.push(text));
    await queues.signals.send('second');
    await eventually(() => expect([heard, heardLater]).toEqual([['first'], ['second']]));
  });

  it('counts each caller apart, and lets one in again when its second is over', async () => {
    const calls = await Promise.all([1, 2, 3].map(() => queues.countCall('eager', 2)));
    expect(calls.map((call) => call.allowed)).toEqual([true, true, false]);
    expect(calls[2].retryAfterMs).toBeGreaterThan(0);
    expect(await queues.countCall('calm', 2)).toEqual({ allowed: true, retryAfterMs: 0 });
    await eventually(async () => (await queues.countCall('eager', 2)).allowed);
  });
}
