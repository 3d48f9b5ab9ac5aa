import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  CHECKOUT,
  Child,
  eventually,
  isolatedEnv,
  runWaypost,
  startWaypost,
} from '@waypost/testing';

const service = (name) => ({
  name,
  health: false,
  mcp: { url: `https://example.com/${name}`, tools: [{ name }] },
});
const namesAt = async ({ url }) =>
  (await (await fetch(`${url}/api/v1/services`)).json()).items.map(({ id }) => id).sort();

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
    expect(await namesAt(waypost)).toEqual(many);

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
    await again.stop();
  });

  it('stops when the npm that started it is stopped', async () => {
    const args = [
      '--prefix',
      CHECKOUT,
      'run',
      'waypost',
      '--',
      'serve',
      '--no-apply',
      '--port',
      '0',
    ];
    const npm = new Child('npm', args, {
      env: isolatedEnv({ WAYPOST_DATA_DIR: waypost.dataDir }),
    });
    await npm.started(() => npm.output.includes('Listening'));
    // The server shares npm's output, so this waits for it too.
    await npm.end('SIGTERM');
    expect(npm.output).toContain('Stopping');
  });
});
