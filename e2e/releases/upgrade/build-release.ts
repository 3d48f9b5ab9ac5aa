import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from '@waypost/testing';
import { extract } from 'tar';

/** Release 0.1.0. */
const COMMIT = '8d4926808a057704a68df79ef5165266b09b009f';
const BUILD_SCRIPT = 'scripts/run.mjs';

/** Builds the release in an empty folder, and gives the folder. */
export function buildRelease(folder: string): string {
  const file = join(folder, 'release.tar');
  try {
    execFileSync('git', ['archive', '--output', file, COMMIT], { cwd: CHECKOUT });
  } catch (cause) {
    throw new Error(`This clone lacks commit ${COMMIT}. Run "git fetch --unshallow".`, { cause });
  }
  extract({ file, cwd: folder, sync: true });
  // The release's own script fails where npm blocks install scripts.
  copyFileSync(join(CHECKOUT, BUILD_SCRIPT), join(folder, BUILD_SCRIPT));
  execFileSync(process.execPath, [BUILD_SCRIPT, 'build'], { cwd: folder, stdio: 'pipe' });
  return folder;
}
