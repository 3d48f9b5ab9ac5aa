import { existsSync } from 'node:fs';
import { limitsSchema, networkSchema } from '@waypost/model';
import { readEnvironment, VERSION } from '@waypost/runtime';
import type { Command } from 'commander';
import { CommandError, UsageError } from '../exit';
import { examples } from '../invocation';
import { note, print, progress } from '../terminal';

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

async function pull(name: string | undefined, { force }: { force?: boolean }): Promise<void> {
  const [{ downloadModel, modelSource, startEmbedder }, { Outbound }] = await Promise.all([
    import('@waypost/matcher'),
    import('@waypost/outbound'),
  ]);
  const source = modelSource(name ?? readEnvironment().model);
  if (source.kind === 'off') {
    throw new UsageError('The model is off, so there is nothing to download', {
      hint: 'Unset WAYPOST_MODEL, or name a model.',
    });
  }

  if (source.kind === 'hub' && (force || !existsSync(source.folder))) {
    const settings = { network: networkSchema.parse({}), limits: limitsSchema.parse({}) };
    const outbound = new Outbound({ settings: () => settings, version: VERSION });
    await downloadModel(source, {
      outbound,
      replace: force,
      onProgress: (received, total) =>
        progress(`Downloading ${source.name}: ${megabytes(received)} of ${megabytes(total)} MB`),
    }).finally(() => outbound.close());
  }

  const model = await startEmbedder(source.folder).catch((error: Error) => {
    const hint =
      source.kind === 'hub' ? 'If its files are damaged, --force fetches them again.' : undefined;
    throw new CommandError(error.message, { hint });
  });
  await model.close();
  note(`${source.name} is ready. A running matcher that lacks it loads it within a minute.`);
  print(source.folder);
}

export function registerModel(program: Command): void {
  program
    .command('model')
    .description('manage the embedding model')
    .command('pull')
    .description(
      'download the embedding model ahead of time, check that it runs, and print its folder',
    )
    .argument('[name]', 'a Hugging Face name (default: WAYPOST_MODEL, or else the default model)')
    .option('--force', 'download it even if it is there')
    .addHelpText('after', examples(['model', 'pull']))
    .action(pull);
}
