import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readIfPresent, writePrivately } from './files';
import { isFolderLocked } from './lock';
import { ADMIN_TOKEN_FILE } from './secrets';

const SERVER_FILE = 'server.json';

export interface LocalServer {
  url: string;
  /** Absent when the server has only ever been given its admin token by the environment. */
  token?: string;
}

/** Tells the commands on this machine where the server is. Gives the function that takes it back. */
export async function announceLocalServer(
  dataDir: string,
  url: string,
): Promise<() => Promise<void>> {
  const path = join(dataDir, SERVER_FILE);
  await writePrivately(path, JSON.stringify({ url }));
  return () => rm(path, { force: true });
}

/** The embedded server that is running on this data folder, if one is. */
export async function readLocalServer(dataDir: string): Promise<LocalServer | undefined> {
  const announcement = await readIfPresent(join(dataDir, SERVER_FILE));
  // A killed server leaves its file behind, and its port may be someone else's by now.
  if (!announcement || !(await isFolderLocked(dataDir))) return undefined;
  const { url } = JSON.parse(announcement) as LocalServer;
  return { url, token: await readIfPresent(join(dataDir, ADMIN_TOKEN_FILE)) };
}
