import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { useTempFolders } from '@waypost/testing';
import { readEnvironment } from './environment';

const newFolder = useTempFolders();

it('runs embedded when nothing is set, and takes an empty variable as unset', () => {
  expect(readEnvironment({ WAYPOST_DATABASE_URL: '', WAYPOST_SECRET_KEY: ' ' })).toEqual({
    dataDir: resolve('.waypost'),
    log: { level: 'info' },
  });
});

it.each(['postgres://me:pw@db:5432/waypost', 'postgresql://me@/waypost?host=/run/postgresql'])(
  'takes %s for a cluster',
  (databaseUrl) => {
    const { cluster } = readEnvironment({
      WAYPOST_DATABASE_URL: databaseUrl,
      WAYPOST_REDIS_URL: 'rediss://cache',
    });
    expect(cluster).toEqual({ databaseUrl, redisUrl: 'rediss://cache' });
  },
);

it.each([
  [{ WAYPOST_DATABASE_URL: 'postgres://me:hunter2@db' }, 'WAYPOST_REDIS_URL is not set'],
  [{ WAYPOST_REDIS_URL: 'hunter2@cache:6379' }, 'WAYPOST_REDIS_URL must be a URL'],
  [{ WAYPOST_SECRET_KEY: 'hunter2' }, 'WAYPOST_SECRET_KEY must have 32 characters'],
  [{ WAYPOST_ADMIN_TOKEN: 'hunter2 two' }, 'WAYPOST_ADMIN_TOKEN must be ASCII'],
  [{ WAYPOST_LOG_LEVEL: 'hunter2' }, 'WAYPOST_LOG_LEVEL must be one of'],
  [{ WAYPOST_SECRET_KEY_FILE: 'hunter2' }, 'WAYPOST_SECRET_KEY_FILE names a file'],
])('names the variable at fault in %j, and not its value', (env, message) => {
  expect(() => readEnvironment(env)).toThrow(message);
  expect(() => readEnvironment(env)).not.toThrow('hunter2');
});

it('reads a secret from a file, unless the variable itself is set', () => {
  const file = join(newFolder(), 'token');
  writeFileSync(file, 'from-file\n');
  const env = { WAYPOST_ADMIN_TOKEN_FILE: file };
  expect(readEnvironment({ ...env, WAYPOST_ADMIN_TOKEN: '' }).adminToken).toBe('from-file');
  expect(readEnvironment({ ...env, WAYPOST_ADMIN_TOKEN: 'given' }).adminToken).toBe('given');
});
