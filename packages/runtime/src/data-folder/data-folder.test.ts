import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKOUT, Child, useTempFolders } from '@waypost/testing';
import { announceLocalServer, readLocalServer } from './local-server';
import { FolderLockedError, lockFolder } from './lock';
import { embeddedSecrets } from './secrets';

const newFolder = useTempFolders();

async function holderOf(folder) {
  const lock = JSON.stringify(pathToFileURL(join(__dirname, 'lock.ts')));
  const script = `const { lockFolder } = await import(${lock});
    await lockFolder(process.argv[1]); console.log('held'); setTimeout(() => {}, 60_000);`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script, folder];
  const holder = new Child(process.execPath, args, { cwd: CHECKOUT });
  await holder.started(() => holder.output.includes('held'));
  return holder;
}

describe('the lock', () => {
  it.each([
    ['short', 'data'],
    ['long', 'déjà '.repeat(30)],
  ])('holds for a paused process and is freed by a kill, with a %s path', async (_, name) => {
    const folder = join(newFolder(), name);
    const holder = await holderOf(folder);
    try {
      holder.signal('SIGSTOP');
      await expect(lockFolder(folder)).rejects.toThrow(FolderLockedError);
    } finally {
      await holder.end('SIGKILL');
    }
    const unlock = await lockFolder(folder);
    await unlock();
    expect(readdirSync(folder)).toEqual([]);
  });

  it('goes to exactly one of several that start together', async () => {
    const folder = newFolder();
    const tries = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)));
    const unlocks = tries.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
    expect(unlocks).toHaveLength(1);
    await unlocks[0]();
  });
});

it('makes each secret once, for this user alone, and keeps none that was given', async () => {
  const dataDir = newFolder();
  const first = await embeddedSecrets({ dataDir, secretKey: 'given' });
  expect(first).toEqual({ adminToken: expect.stringMatching(/^\w{64}$/), secretKey: 'given' });
  expect(readdirSync(dataDir)).toEqual(['admin-token']);
  expect(statSync(join(dataDir, 'admin-token')).mode & 0o777).toBe(0o600);
  expect((await embeddedSecrets({ dataDir })).adminToken).toBe(first.adminToken);
});

it('tells of a local server only while it holds the folder', async () => {
  const dataDir = join(newFolder(), 'data');
  expect(await readLocalServer(dataDir)).toBeUndefined();
  const unlock = await lockFolder(dataDir);
  const { adminToken } = await embeddedSecrets({ dataDir });
  await announceLocalServer(dataDir, { url: 'http://127.0.0.1:1', token: adminToken });
  expect(await readLocalServer(dataDir)).toEqual({ url: 'http://127.0.0.1:1', token: adminToken });
  await unlock();
  expect(await readLocalServer(dataDir)).toBeUndefined();
});
