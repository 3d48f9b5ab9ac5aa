import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import {
  describeWithCluster,
  eventually,
  freePort,
  runWaypost,
  startWaypost,
  useTempFolders,
} from '@waypost/testing';

jest.setTimeout(240_000);

const service = (name) => ({
  name,
  health: false,
  mcp: { url: `https://example.com/${name}`, tools: [{ name }] },
});
const namesAt = async ({ url }) =>
  (await (await fetch(`${url}/api/v1/services`)).json()).items.map(({ id }) => id).sort();
const statusOf = async (url) => (await fetch(url)).status;

describe('a start that cannot succeed', () => {
  const newFolder = useTempFolders();
  const VALID = 'host: { name: Example, domain: example.com, publicUrl: "https://example.com" }';

  async function serve({ config = VALID, args = [], env = {} }) {
    const cwd = newFolder();
    if (config) writeFileSync(join(cwd, 'waypost.yaml'), config);
    const result = await runWaypost(['serve', '--port', '0', ...args], { cwd, env });
    expect(existsSync(join(cwd, '.waypost'))).toBe(false);
    return result;
  }

  it.each([
    ['no file', { config: '' }, 2, /There is no waypost\.yaml\n.*init/],
    ['a misspelt key', { config: `${VALID}\nservces: []` }, 1, /waypost\.yaml:2.*services/],
    ['an unknown role', { args: ['--roles', 'gatway'] }, 2, /gateway, crawler, matcher/],
    ['nothing to watch', { args: ['--watch', '--no-apply'] }, 2, /--watch.*--no-apply/],
    [
      'half a cluster',
      { env: { WAYPOST_REDIS_URL: 'redis://127.0.0.1' } },
      2,
      /WAYPOST_DATABASE_URL is not set/,
    ],
  ])('says so when there is %s', async (_, start, status, message) => {
    expect(await serve(start)).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  it('names a port that is in use', async () => {
    const port = await freePort();
    const taken = createServer().listen(port, '127.0.0.1');
    await once(taken, 'listening');
    const { status, stderr } = await serve({ args: ['--port', `${port}`] }).finally(() =>
      taken.close(),
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining(`Port ${port} is in use`)]);
  });

  it('asks for the secrets of a cluster, and names a database that is away without its password', async () => {
    const away = `127.0.0.1:${await freePort()}`;
    const env = {
      WAYPOST_DATABASE_URL: `postgres://me:hunter2@${away}/db`,
      WAYPOST_REDIS_URL: `redis://${away}`,
    };
    expect((await serve({ env })).stderr).toContain('WAYPOST_SECRET_KEY and WAYPOST_ADMIN_TOKEN');

    const { status, stderr } = await serve({
      env: { ...env, WAYPOST_ADMIN_TOKEN: 'token', WAYPOST_SECRET_KEY: 'k'.repeat(32) },
    });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/ECONNREFUSED.*\nCheck WAYPOST_DATABASE_URL/),
    ]);
    expect(stderr).not.toContain('hunter2');
  });
});

describe('an embedded server', () => {
  const many = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
  let waypost, server;
  const hasNames = (names) => eventually(async () => expect(await namesAt(waypost)).toEqual(names));
  const locally = (...args) => runWaypost(args, { cwd: waypost.folder });

  beforeAll(async () => {
    const env = { WAYPOST_ADMIN_TOKEN: '', WAYPOST_SECRET_KEY: '' };
    waypost = await startWaypost({ config: { services: [service('a')] }, args: ['--watch'], env });
    server = waypost.process('gateway');
  });
  afterAll(() => waypost?.close());

  it('makes its secrets, by which commands in its folder are admins', async () => {
    for (const name of ['admin-token', 'secret-key']) {
      const path = join(waypost.dataDir, name);
      expect(statSync(path).mode & 0o777).toBe(0o600);
      expect(server.logs).not.toContain(readFileSync(path, 'utf8').trim());
    }
    const { stdout } = await locally('status', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ url: waypost.url, session: { role: 'admin' } });
  });

  it('keeps a second server out of its data folder', async () => {
    const { status, stderr } = await locally('serve', '--port', '0');
    expect([status, stderr]).toEqual([1, expect.stringContaining(`it serves ${waypost.url}`)]);
  });

  it('applies an edit, and keeps the last good state after a bad one or a mass removal', async () => {
    await waypost.writeConfig({ services: many.map(service) });
    await hasNames(many);

    await waypost.writeFile('waypost.yaml', 'host: [');
    await eventually(() => server.logs.includes('Kept the last good configuration'));
    await waypost.writeConfig({});
    await eventually(() => server.logs.includes('It would remove 7'));
    await hasNames(many);

    await waypost.writeConfig({ services: many.slice(1).map(service) });
    await hasNames(many.slice(1));
  });

  it('ends well on SIGTERM, and with --no-apply serves what it held', async () => {
    expect(await server.stop()).toBe(0);
    expect(existsSync(join(waypost.dataDir, 'server.json'))).toBe(false);

    await waypost.writeFile('waypost.yaml', 'not: read');
    const again = await waypost.define('gateway', { args: ['--no-apply'] });
    await again.start();
    expect(await namesAt(again)).toEqual(many.slice(1));
  });
});

describeWithCluster('workers of a cluster', () => {
  let waypost, workers;
  const routeStatus = async () =>
    (await waypost.api('POST', '/route', { body: { need: 'refund' } })).status;

  beforeAll(async () => {
    waypost = await startWaypost({
      mode: 'cluster',
      processes: [],
      config: { services: [service('refund')] },
    });
    const env = { WAYPOST_ADMIN_TOKEN: '' };
    workers = [await waypost.define('crawler', { env }), await waypost.define('matcher', { env })];
    await Promise.all(workers.map((worker) => worker.start({ until: 'alive' })));
  });
  afterAll(() => waypost?.close());

  it('are alive but not ready until a gateway has applied the file', async () => {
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
