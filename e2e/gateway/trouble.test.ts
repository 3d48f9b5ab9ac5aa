import { once } from 'node:events';
import { request } from 'node:http';
import { openRedisQueues } from '@waypost/queues';
import { openPostgres } from '@waypost/store';
import { describeWithCluster, eventually, startPostgres, startRedis } from '@waypost/testing';
import { ADMIN_TOKEN, staticService, useEstate } from './estate';

const CATALOG = '/.well-known/ai-catalog.json';
const DOCUMENTS = [CATALOG, `${CATALOG}?inline=true`, '/agents/billing/ai-card.json', '/readyz'];

describeWithCluster('a gateway in trouble', () => {
  let postgres;
  let redis;
  const estate = useEstate(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    const open = async (logger) => ({
      database: await openPostgres(await postgres.createDatabase(), { logger }),
      queues: await openRedisQueues(redis.url, { logger }),
    });
    return { servers: [postgres, redis], open, services: [staticService('billing')] };
  });

  const documents = () =>
    Promise.all(DOCUMENTS.map(async (path) => (await estate.ask('GET', path)).text));
  const route = (token?) =>
    estate.ask('POST', '/api/v1/route', { token, body: { need: 'refund an order' } });

  it('serves its documents while the store and the queue are down, and a 503 for what needs a token', async () => {
    const token = await estate.token('reader');
    const before = await documents();
    await Promise.all([postgres.stop(), redis.stop()]);

    expect(await documents()).toEqual(before);
    const unavailable = {
      status: 503,
      headers: { 'retry-after': '1' },
      json: { code: 'store-unavailable' },
    };
    expect(await estate.ask('GET', CATALOG, { token })).toMatchObject(unavailable);
    expect(await estate.ask('GET', '/api/v1/services')).toMatchObject(unavailable);
    await eventually(async () =>
      expect(await estate.ask('GET', CATALOG, { token: ADMIN_TOKEN })).toMatchObject(unavailable),
    );
    expect((await estate.ask('GET', '/metrics', { token: ADMIN_TOKEN })).status).toBe(200);
    expect((await route()).json.outcome).toBe('matched');

    await Promise.all([postgres.start(), redis.start()]);
    await eventually(() => estate.declare(staticService('rates')));
    await eventually(async () =>
      (await estate.ask('GET', CATALOG)).text.includes('example.com:rates'),
    );
  });

  it('fails /healthz for a part that a restart would cure, and names it in the status', async () => {
    estate.health.fail('sample', { message: 'It has stopped', restartCures: true });
    expect((await estate.ask('GET', '/healthz')).json.code).toBe('needs-restart');
    expect((await estate.admin.getStatus()).problems).toContainEqual(
      expect.objectContaining({ part: 'sample', message: 'It has stopped', restartCures: true }),
    );
    estate.health.recover('sample');
    expect((await estate.ask('GET', '/healthz')).status).toBe(200);
  });

  it('goes on routing while uploads stall', async () => {
    const headers = {
      authorization: `Bearer ${ADMIN_TOKEN}`,
      'content-length': 100,
      expect: '100-continue',
    };
    const stalled = Array.from({ length: 300 }, () =>
      request(`${estate.gateway.url}/api/v1/route`, { method: 'POST', headers }),
    );
    await Promise.all(stalled.map((upload) => once(upload, 'continue')));
    const { status } = await route(ADMIN_TOKEN);
    for (const upload of stalled) upload.on('error', () => {}).destroy();
    expect(status).toBe(200);
  });

  it('sheds searches past its bound, serves the catalog meanwhile, and recovers', async () => {
    let resume;
    const paused = new Promise((resolve) => (resume = resolve));
    const answer = estate.matcher.route.bind(estate.matcher);
    estate.matcher.route = (...question) => paused.then(() => answer(...question));

    const flood = Array.from({ length: 257 }, () => route(ADMIN_TOKEN));
    expect(await Promise.race(flood)).toMatchObject({
      status: 503,
      headers: { 'retry-after': '1' },
      json: { code: 'overloaded' },
    });
    expect((await estate.ask('GET', CATALOG)).status).toBe(200);

    resume();
    await Promise.all(flood);
    expect((await route(ADMIN_TOKEN)).status).toBe(200);
  });
});
