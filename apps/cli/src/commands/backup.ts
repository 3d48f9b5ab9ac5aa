import { createWriteStream, openAsBlob } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { blob } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { downloadBackup, restoreBackup } from '@waypost/client';
import { readFailure } from '@waypost/runtime';
import type { Command } from 'commander';
import { CommandError, UsageError } from '../exit';
import { examples } from '../invocation';
import { jsonOption } from '../options';
import { connect, toCommandError, ignoreStatus } from '../remote/connect';
import { count, note, safe, warn } from '../terminal';
import { show } from '../views/show';
import type { Format } from '../views/show';

export function registerBackup(program: Command): void {
  program
    .command('backup')
    .description('save everything that the server stores, with secrets still encrypted')
    .argument('[file]', 'where to write it; without one, or with "-", standard output')
    .addHelpText('after', examples(['backup', 'waypost.backup.gz']))
    .action(backup);
}

export function registerRestore(program: Command): void {
  program
    .command('restore')
    .description("put a backup in place of the server's data; its settings stay")
    .argument('<file>', 'a file that "backup" wrote, or "-" for standard input')
    .option('--replace', 'also when the server has data of its own, which is then lost')
    .addOption(jsonOption())
    .addHelpText('after', examples(['restore', 'waypost.backup.gz']))
    .action(restore);
}

async function backup(file = '-'): Promise<void> {
  if (file === '-' && process.stdout.isTTY)
    throw new UsageError('Name a file for the backup, or redirect the output');
  const server = await connect();
  const bytes = await downloadBackup(server).catch((error: unknown) => {
    throw toCommandError(error, server);
  });
  if (file === '-') return pipeline(bytes, process.stdout);

  // An earlier backup of that name stays until the new one is whole.
  const draft = `${file}.partial`;
  try {
    await pipeline(bytes, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } catch (cause) {
    throw new CommandError(`${safe(file)} was not written: ${readFailure(cause)}`, { cause });
  } finally {
    await rm(draft, { force: true });
  }
  note(`Saved ${safe(file)}. Keep WAYPOST_SECRET_KEY too: the credentials in it need that key.`);
}

async function restore(file: string, options: Format & { replace?: boolean }): Promise<void> {
  const [server, bytes] = await Promise.all([connect(), readBackup(file)]);
  const restored = await restoreBackup(server, bytes, { replace: options.replace ?? false })
    .catch((error: unknown) => {
      throw toCommandError(error, server);
    })
    .catch(ignoreStatus(409));
  if (!restored) {
    throw new CommandError(
      'The server has sources, services, tokens, webhooks or blocks of its own',
      {
        hint: 'Nothing was changed. Add --replace to put the backup in their place.',
      },
    );
  }
  if (restored.unreadableSecrets > 0) {
    warn(
      `${count(restored.unreadableSecrets, 'secret')} cannot be read until the server has the WAYPOST_SECRET_KEY that wrote the backup.`,
    );
  }
  show(
    restored,
    options,
    ({ services, sources }) =>
      `Restored ${count(services, 'service')} and ${count(sources, 'source')}.`,
  );
}

async function readBackup(file: string): Promise<Blob> {
  if (file === '-') return blob(process.stdin);
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new UsageError(`There is no file "${safe(file)}"`);
  return openAsBlob(file);
}
