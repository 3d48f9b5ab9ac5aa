import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import manifest from '../../../package.json';
import { CHECKOUT } from './checkout';

const CACHE = join(CHECKOUT, 'node_modules', '.cache', 'waypost');
const TEMPLATE = join(CACHE, `pglite-${manifest.dependencies['@electric-sql/pglite']}`);
const CREATE = `import('@electric-sql/pglite').then(async ({ PGlite }) => (await PGlite.create(process.argv[1])).close())`;

/** Copies an empty database into a new data folder, which saves the seconds that making one takes. */
export async function seedDataFolder(dataDir: string): Promise<void> {
  if (!existsSync(TEMPLATE)) await makeTemplate();
  await cp(TEMPLATE, join(dataDir, 'database'), { recursive: true });
}

async function makeTemplate(): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(`${TEMPLATE}-`);
  try {
    await promisify(execFile)(process.execPath, ['-e', CREATE, draft], { cwd: CHECKOUT });
    await rename(draft, TEMPLATE);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    // Another suite may have got there first.
    if (!existsSync(TEMPLATE)) throw error;
  }
}
