import { execFileSync, spawnSync } from 'node:child_process';
import { describeWithCluster, eventually, startWaypost } from '@waypost/testing';
import pg from 'pg';

const service = (name) => ({
  health: false,
  mcp: { url: `https://example.com/${name}`, tools: [{ name }] },
});
const statusOf = async (url) => (await fetch(url)).status;
const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

(hasPrlimit ? describe : describe.skip)('an embedded server whose disk takes no more', () => {
  it('says why, exits, and starts again whole', async () => {
    const waypost = await startWaypost({ config: { network: { allow: ['example.com'] } } });
    try {
      const server = waypost.process('gateway');
      const declare = (name) => waypost.api('PUT', `/services/${name}`, { body: service(name) });
      expect((await declare('before')).status).toBe(201);
      await waypost.settled();

      execFileSync('prlimit', ['--pid', `${server.pid}`, '--fsize=1']);
      // The process may have met the limit, and gone, before this request.
      expect((await declare('after').catch(() => ({ status: 503 }))).status).toBe(503);
      await eventually(() => !server.running);
      expect(server.logs).toMatch(/embedded database has stopped: could not .*File too large/);

      await server.start();
      expect((await waypost.api('GET', '/services/before')).status).toBe(200);
      expect((await declare('after')).status).toBe(201);
    } finally {
      await waypost.close();
    }
  }, 180_000);
});

describeWithCluster('a cluster', () => {
  let waypost;
  const problems = async () => (await waypost.api('GET', '/status')).body.problems;
  async function query(text) {
    const client = new pg.Client(waypost.postgres.url);
    await client.connect();
    await client.query(text).finally(() => client.end());
  }

  beforeAll(async () => {
    waypost = await startWaypost({ mode: 'cluster', processes: ['gateway', 'crawler'] });
  }, 180_000);
  afterAll(() => waypost?.close());

  it('says that no matcher runs, and which process cannot do its job, until it can', async () => {
    const crawler = waypost.process('crawler');
    await eventually(async () => expect(await problems()).toMatchObject([{ part: 'matcher' }]));

    await query('alter table webhooks rename column due_at to gone');
    await eventually(
      async () =>
        expect(await problems()).toContainEqual(
          expect.objectContaining({ part: 'deliveries-scheduler', roles: ['crawler'] }),
        ),
      { timeoutMs: 90_000 },
    );
    expect((await waypost.run(['status'])).stdout).toMatch(
      /No matcher is running.*cannot schedule/s,
    );
    expect(crawler.logs).toContain('cannot schedule work (deliveries)');
    expect(await (await fetch(`${crawler.url}/metrics`)).text()).toContain(
      'waypost_part_failing{part="deliveries-scheduler",restart_cures="false"} 1',
    );

    await query('alter table webhooks rename column gone to due_at');
    await eventually(async () => expect(await problems()).toMatchObject([{ part: 'matcher' }]));
  }, 180_000);

  it('reports an outage of Redis without asking for a restart, and a crawler that has gone', async () => {
    await waypost.redis.stop();
    const parts = async () => (await problems()).map(({ part }) => part);
    await eventually(async () => expect(await parts()).toEqual(['matcher', 'queues', 'queues']));
    for (const { url } of waypost.processes) expect(await statusOf(`${url}/healthz`)).toBe(200);

    await waypost.process('crawler').kill();
    await query(
      `update processes set seen_at = now() - interval '1 minute' where roles::text like '%crawler%'`,
    );
    expect(await parts()).toEqual(expect.arrayContaining(['crawler', 'process']));
  });
});
