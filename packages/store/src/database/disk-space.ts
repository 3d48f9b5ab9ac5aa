import { statfs } from 'node:fs/promises';
import type { ProcessHealth } from '@waypost/runtime';

/** Room for two segments of the write-ahead log. */
const LEAST_FREE_MIB = 32;

/**
 * With a full disk only some writes fail, so a server could otherwise look healthy for a long time.
 */
export async function checkDiskSpace(folder: string, health: ProcessHealth): Promise<void> {
  const disk = await statfs(folder).catch(() => undefined);
  // Some file systems give no figures.
  if (!disk?.blocks || disk.bavail * disk.bsize >= LEAST_FREE_MIB * 1024 * 1024)
    return health.recover('disk');
  const message = `The data folder's disk has less than ${LEAST_FREE_MIB} MiB free, so writes may fail. Free some space.`;
  health.fail('disk', { message, restartCures: false });
}
