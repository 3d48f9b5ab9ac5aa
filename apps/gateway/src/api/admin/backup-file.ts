import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { errorCode } from '@waypost/runtime';
import { BackupsRepository, BadBackupError } from '@waypost/store';
import { incompleteBody } from '../../platform/http/http-error';

/** A backup passes through a file, so that a slow caller never keeps the store's transaction open. */
export async function withTempFile<T>(use: (file: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'waypost-backup-'));
  try {
    return await use(join(folder, 'backup.gz'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Gives the file's size. */
export async function writeBackup(file: string, backups: BackupsRepository): Promise<number> {
  const gzip = createGzip();
  const output = createWriteStream(file);
  const dumping = backups
    .dump(
      (text) =>
        new Promise((resolve, reject) =>
          gzip.write(text, (error) => (error ? reject(error) : resolve())),
        ),
    )
    .then(
      () => gzip.end(),
      (error: Error) => gzip.destroy(error),
    );
  await Promise.all([pipeline(gzip, output), dumping]);
  return output.bytesWritten;
}

export async function saveUpload(file: string, upload: Readable): Promise<void> {
  try {
    await pipeline(upload, createWriteStream(file));
  } catch (error) {
    throw errorCode(error) === 'ECONNRESET' ? incompleteBody() : error;
  }
}

export async function* readBackupLines(file: string): AsyncGenerator<string> {
  const gunzip = createGunzip();
  // A failure of either stream ends `gunzip` with it, and so reaches the loop.
  pipeline(createReadStream(file), gunzip).catch(() => {});
  let unfinished = '';
  try {
    for await (const text of gunzip.setEncoding('utf8') as AsyncIterable<string>) {
      const [first = '', ...rest] = text.split('\n');
      const lines = [unfinished + first, ...rest];
      unfinished = lines.pop() ?? '';
      yield* lines;
    }
  } catch (cause) {
    if (!errorCode(cause)?.startsWith('Z_')) throw cause;
    throw new BadBackupError('This is not a whole Waypost backup: it cannot be unpacked', {
      cause,
    });
  }
}
