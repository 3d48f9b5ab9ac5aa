import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, describeWithCluster, eventually, startWaypost } from '@waypost/testing';

const REFUNDS = {
  name: 'refunds',
  health: false,
  mcp: { url: 'https://example.com/mcp', tools: [{ name: 'refund' }] },
};
const statusOf = async (url) => (await fetch(url)).status;
const monitoring = (name) => readFileSync(join(CHECKOUT, 'infra/monitoring', name), 'utf8');

describeWithCluster('the roles of a cluster', () => {
  let waypost, workers;
  const routeStatus = async () =>
    (await waypost.api('POST', '/route', { body: { need: 'refund' } })).status;

  beforeAll(async () => {
    waypost = await startWaypost({
      mode: 'cluster',
      processes: [],
      config: { services: [REFUNDS] },
    });
    const env = { WAYPOST_ADMIN_TOKEN: '' };
    workers = [await waypost.define('crawler', { env }), await waypost.define('matcher', { env })];
    await Promise.all(workers.map((worker) => worker.start({ until: 'alive' })));
  });
  afterAll(() => waypost?.close());

  it('are alive, but not ready, until a gateway has applied the file', async () => {
    for (const { url } of workers) expect(await statusOf(`${url}/readyz`)).toBe(503);
    await (await waypost.define('gateway')).start();
    for (const { url } of workers)
      await eventually(async () => (await statusOf(`${url}/readyz`)) === 200);
    await waypost.settled();
    expect(await routeStatus()).toBe(200);
  });

  it('serve their metrics, and nothing else', async () => {
    for (const { url, roles } of workers) {
      expect(await (await fetch(`${url}/metrics`)).text()).toContain(
        `waypost_role_info{role="${roles}"`,
      );
      expect(await statusOf(`${url}/api/v1/services`)).toBe(404);
    }
  });

  it('export every metric that the alerts and the dashboard use, and just those in the docs', async () => {
    const headers = { authorization: `Bearer ${waypost.adminToken}` };
    const pages = await Promise.all(
      waypost.processes.map(async ({ url }) => (await fetch(`${url}/metrics`, { headers })).text()),
    );
    const types = [...pages.join('\n').matchAll(/^# TYPE (\w+) (\w+)/gm)];
    const series = types.flatMap(([, name, type]) =>
      type === 'histogram' ? [`${name}_bucket`, `${name}_count`] : name,
    );
    const queries = monitoring('alerts.yml') + monitoring('dashboard.json');
    const used = [...new Set(queries.match(/\b(waypost|process|nodejs)_\w+/g))];
    expect(used.length).toBeGreaterThan(10);
    expect(used.filter((name) => !series.includes(name))).toEqual([]);

    const docs = readFileSync(join(CHECKOUT, 'docs/monitoring.md'), 'utf8');
    const own = types.map(([, name]) => name).filter((name) => name.startsWith('waypost_'));
    expect(new Set(docs.match(/(?<=`)waypost_\w+/g))).toEqual(new Set(own));
  });

  it('leave routing with a 503 once the matcher is killed', async () => {
    await waypost.process('matcher').kill();
    expect(await routeStatus()).toBe(503);
  });

  it('are not ready without their backends, and still end well on SIGTERM', async () => {
    await Promise.all([waypost.redis.stop(), waypost.postgres.stop()]);
    const crawler = waypost.process('crawler');
    await eventually(async () => (await statusOf(`${crawler.url}/readyz`)) === 503);
    expect(await statusOf(`${crawler.url}/healthz`)).toBe(200);
    expect(await Promise.all([crawler.stop(), waypost.process('gateway').stop()])).toEqual([0, 0]);
  });
});
