import { readFile, rename, writeFile } from 'node:fs/promises';
import { errorCode } from '../error-code';

/** The file's text without the space around it, or nothing if there is no such file. */
export async function readIfPresent(path: string): Promise<string | undefined> {
  try {
    return (await readFile(path, 'utf8')).trim() || undefined;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Writes a line that only this user can read. A kill leaves the old file or the new, never a part. */
export async function writePrivately(path: string, line: string): Promise<void> {
  const draft = `${path}.draft`;
  await writeFile(draft, `${line}\n`, { mode: 0o600, flush: true });
  await rename(draft, path);
}
