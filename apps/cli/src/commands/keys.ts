import type { SigningKeys } from '@waypost/model';
import type { Command } from 'commander';
import { examples } from '../invocation';
import { integer, jsonOption } from '../options';
import { note, print, printJson, table } from '../terminal';
import type { Format } from '../views/show';

const DEFAULT_FILE = 'signing-key.json';

export function registerKeys(program: Command): void {
  const keys = program
    .command('keys')
    .description('make and rotate the key that signs entries and A2A cards')
    .addHelpText('after', examples(['keys', 'create'], ['keys', 'rotate', '--keep', '1']));
  const withFile = (name: string, description: string): Command =>
    keys
      .command(name)
      .description(description)
      .argument('[file]', 'the key file', DEFAULT_FILE)
      .addOption(jsonOption());

  withFile('create', 'write a new key file, readable by you alone')
    .aliases(['generate', 'new'])
    .action(async (file: string, format: Format) => {
      const { createKeyFile } = await import('../publishing/key-file');
      showKeys(await createKeyFile(file), format);
      note(
        `Wrote ${file}. Keep it out of version control, and add this to waypost.yaml:`,
        `  signing: { keyFile: ${JSON.stringify(file)} }`,
      );
    });

  withFile('rotate', 'put a new key first; the earlier ones stay published')
    .option('--keep <count>', 'how many earlier keys stay (default: all)', integer(0))
    .action(async (file: string, { keep = Infinity, ...format }: Format & { keep?: number }) => {
      const { rotateKeyFile } = await import('../publishing/key-file');
      showKeys(await rotateKeyFile(file, keep), format);
      note(
        'The new key signs once the server has read the file again: restart it, or use --watch.',
      );
    });

  withFile('list', "show the ids of a file's keys").action(async (file: string, format: Format) => {
    const { readKeys } = await import('../publishing/key-file');
    showKeys(await readKeys(file), format);
  });
}

function showKeys(keys: SigningKeys, { json }: Format): void {
  const items = keys.map(({ kid }, index) => ({ kid: String(kid), signs: index === 0 }));
  if (json) return printJson({ items, total: items.length });
  const rows = items.map(({ kid, signs }) => [kid, signs ? 'signs' : 'published only']);
  print(table(rows, ['key', 'use']));
}
