import { once } from 'node:events';
import { createServer } from 'node:tls';
import { MatcherUnavailableError } from '@waypost/model';
import { createLogger } from '@waypost/runtime';
import { describeWithRedis, eventually, freePort, startRedis } from '@waypost/testing';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { openRedisQueues } from '.';

const logger = createLogger({ level: 'silent' });
const answering = (name) => ({ route: async () => name });
const probe = (serviceId) => [{ serviceId, claim: 'c' }];

it.each([
  ['localhost', ['localhost']],
  ['127.0.0.1', []],
])('tells a TLS server its name, if %s is one', async (host, sent) => {
  const names = [];
  const server = createServer({
    SNICallback(name, done) {
      names.push(name);
      done(new Error('No certificate'));
    },
  });
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const opening = openRedisQueues(`rediss://${host}:${port}`, { logger });
  await expect(opening.finally(() => server.close())).rejects.toThrow('Redis is unavailable');
  expect(names).toEqual(sent);
});

describeWithRedis('queues on a Redis that fails', () => {
  let server, gateway, worker;
  const open = () => openRedisQueues(server.url, { logger });

  beforeEach(async () => {
    server = await startRedis();
    [gateway, worker] = await Promise.all([open(), open()]);
  });
  afterEach(async () => {
    await Promise.all([gateway.close(), worker.close()]);
    await server.close();
  });

  it('says why it cannot open', async () => {
    await expect(
      openRedisQueues(`redis://127.0.0.1:${await freePort()}`, { logger }),
    ).rejects.toMatchObject({
      message: 'Redis is unavailable',
      cause: { code: 'ECONNREFUSED' },
    });
  });

  it.each([
    ['stopped', 'stop', 'start'],
    ['hung', 'pause', 'resume'],
  ])('refuses work while Redis is %s, and recovers by itself', async (_, fault, cure) => {
    const seen = [];
    worker.probes.work(async (job) => seen.push(job.serviceId), 1);
    await worker.match.serve(answering('here'));
    await eventually(() => gateway.match.route({}, {}));

    await server[fault]();
    await expect(gateway.match.route({}, {})).rejects.toBeInstanceOf(MatcherUnavailableError);
    await eventually(() => !gateway.reachable());
    await expect(gateway.probes.add(probe('refused'))).rejects.toThrow(/writeable/);
    expect((await gateway.countCall('someone', 5)).allowed).toBe(true);
    expect((await gateway.hostLimiter.reserve('a.example', 1, 0)).granted).toBe(true);

    await server[cure]();
    await eventually(() => gateway.probes.add(probe('after')));
    await eventually(() => expect(seen).toEqual(['after']));
    expect(await eventually(() => gateway.match.route({}, {}))).toBe('here');
  });

  it('goes on working after Redis is emptied under a running job', async () => {
    const seen = [];
    worker.probes.work(async (job) => {
      await server.flush();
      seen.push(job.serviceId);
    }, 1);
    for (const name of ['first', 'second']) {
      await gateway.probes.add(probe(name));
      await eventually(() => expect(seen).toContain(name));
    }
  });

  it('closes while Redis is stopped', async () => {
    const running = worker.probes.work(async () => {}, 1);
    await server.stop();
    await expect(running.close()).resolves.toBeUndefined();
  });

  it('asks again when the matcher that took the request falls silent', async () => {
    let release;
    const stuck = await worker.match.serve({
      route: () => new Promise((resolve) => (release = resolve)),
    });
    const answer = gateway.match.route({}, {});
    await eventually(() => release !== undefined);
    const closing = stuck.close();
    await gateway.match.serve(answering('second'));
    expect(await answer).toBe('second');
    release();
    await closing;
  });

  it('queues nothing without a matcher, and drops a request whose client has given up', async () => {
    const connection = new Redis(server.url);
    const queue = new Queue('match', { connection, prefix: 'waypost' });
    await expect(gateway.match.route({ need: 'unheard' }, {})).rejects.toThrow('No matcher');
    expect(await queue.getWaitingCount()).toBe(0);

    await queue.add('match', {
      id: 1,
      replyTo: 'gone',
      expiresAt: 0,
      method: 'route',
      args: [{ need: 'stale' }],
    });
    const needs = [];
    await worker.match.serve({ route: async ({ need }) => needs.push(need) });
    await eventually(() => gateway.match.route({ need: 'fresh' }, {}));
    expect(new Set(needs)).toEqual(new Set(['fresh']));
    await queue.close();
    await connection.quit();
  });

  it('keeps the names of keys and channels that the first release uses', async () => {
    await gateway.probes.add(probe('waiting'));
    await gateway.hostLimiter.reserve('a.example', 0.001, 0);
    await gateway.countCall('someone', 0.001);
    const redis = new Redis(server.url);
    const names = [...(await redis.keys('*')), ...(await redis.pubsub('CHANNELS'))];
    await redis.quit();
    expect(names).toEqual(
      expect.arrayContaining([
        'waypost:probes:wait',
        'waypost:host:a.example',
        'waypost:calls:someone',
        'waypost:0:matchers',
      ]),
    );
  });

  it('shares limits among processes', async () => {
    await gateway.hostLimiter.reserve('a.example', 0.001, 0);
    expect((await worker.hostLimiter.reserve('a.example', 0.001, 0)).granted).toBe(false);
    await gateway.countCall('someone', 0.001);
    expect((await worker.countCall('someone', 0.001)).allowed).toBe(false);
  });
});
