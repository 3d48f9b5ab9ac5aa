import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readIfPresent, writePrivately } from './files';
import { isFolderLocked } from './lock';

const SERVER_FILE = 'server.json';

export interface LocalServer {
  url: string;
  /** An admin's token that Waypost made. One from the environment is never written down. */
  token?: string;
}

/** Tells the commands on this machine where the server is. Gives the function that removes the file. */
export async function announceLocalServer(
  dataDir: string,
  server: LocalServer,
): Promise<() => Promise<void>> {
  const path = join(dataDir, SERVER_FILE);
  await writePrivately(path, JSON.stringify(server));
  return () => rm(path, { force: true });
}

/** The embedded server that is running on this data folder, if one is. */
export async function readLocalServer(dataDir: string): Promise<LocalServer | undefined> {
  const announcement = await readIfPresent(join(dataDir, SERVER_FILE));
  // A killed server leaves its file behind, and its port may be someone else's by now.
  if (!announcement || !(await isFolderLocked(dataDir))) return undefined;
  return JSON.parse(announcement) as LocalServer;
}
