import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { freePort, runWaypost, useTempFolders } from '@waypost/testing';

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
