import type { LoadedConfig } from '@waypost/model';
import type { Logger } from '@waypost/runtime';
import { FILE } from '@waypost/store';
import type { Plan, Store } from '@waypost/store';
import { CommandError } from '../exit';

/**
 * Makes the store match the file. A mass removal of more than `mostRemovals` is not made, and
 * nothing else is then either.
 */
export async function applyConfig(
  store: Store,
  config: LoadedConfig,
  logger: Logger,
  mostRemovals = Infinity,
): Promise<void> {
  let outcome = await store.configuration.apply(FILE, config, { allowMassRemoval: false });
  if (outcome.kind === 'unconfirmed') {
    const { removed } = summary(outcome.plan);
    if (removed > mostRemovals) {
      throw new CommandError(
        `It would remove ${removed} services and sources. Confirm that with "apply", or restart`,
      );
    }
    outcome = await store.configuration.apply(FILE, config, { allowMassRemoval: true });
  }
  if (outcome.kind === 'refused') throw new CommandError(outcome.message);
  logger.info(summary(outcome.plan), 'Applied the configuration');
}

function summary({ steps }: Plan): Record<'added' | 'changed' | 'removed', number> {
  const count = (wanted: string): number => steps.filter(({ action }) => action === wanted).length;
  return { added: count('add'), changed: count('change'), removed: count('remove') };
}
