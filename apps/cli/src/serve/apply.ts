import { randomUUID } from 'node:crypto';
import type { PlannedChanges } from '@waypost/catalog';
import { SECOND_MS } from '@waypost/model';
import type { LoadedConfig } from '@waypost/model';
import { Loop } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { UnfinishedUpgradeError } from '@waypost/store';
import type { Store } from '@waypost/store';
import { CommandError } from '../exit';

const RENEW_MS = 2 * SECOND_MS;
/** A gateway with the later file may only be restarting, so it must be missed this often in a row. */
const MISSES_BEFORE_ROLLBACK = 5;

type Occasion = 'start' | 'edited' | 'alone';

/**
 * Makes the store match this process's file. In a cluster, a file that a later one has replaced waits
 * while any gateway runs with that one: that is a rollout. Once none does, it is a rollback.
 */
export class ConfigApplier {
  private readonly gateway = randomUUID();
  private readonly loop: Loop;
  private file?: { config: LoadedConfig; id: string; superseded: boolean };
  /** A file with a restriction that a running process of an earlier release would ignore. */
  private postponed?: { config: LoadedConfig; occasion: Occasion };
  private misses = 0;
  private lastTask: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly logger: Logger,
    private readonly inCluster: boolean,
  ) {
    this.loop = new Loop(() => this.serialized(() => this.renew()), {
      everyMs: RENEW_MS,
      onError: (err) =>
        logger[store.reachable() ? 'error' : 'debug']({ err }, 'Could not check the configuration'),
    });
  }

  /** The last one that it was given, and that the store did not refuse. */
  get config(): LoadedConfig | undefined {
    return (this.postponed ?? this.file)?.config;
  }

  async start(config: LoadedConfig): Promise<void> {
    await this.apply(config, this.inCluster ? 'start' : 'alone');
    if (this.inCluster) this.loop.start();
  }

  /** An edit under `--watch` is deliberate, even one back to an earlier file. */
  applyEdit(config: LoadedConfig): Promise<void> {
    return this.serialized(() => this.apply(config, 'edited'));
  }

  async close(): Promise<void> {
    await this.loop.stop();
    // With the store down, its lease simply expires.
    await Promise.allSettled([this.store.configuration.files.leave(this.gateway)]);
  }

  private serialized(work: () => Promise<void>): Promise<void> {
    const done = this.lastTask.then(work);
    this.lastTask = Promise.allSettled([done]);
    return done;
  }

  /** A gateway must start even so, or a rollout would never get to stop the earlier ones. */
  private async apply(config: LoadedConfig, occasion: Occasion): Promise<void> {
    try {
      await this.applyNow(config, occasion);
      this.postponed = undefined;
    } catch (error) {
      if (!(error instanceof UnfinishedUpgradeError)) throw error;
      this.postponed = { config, occasion };
      this.logger.warn(`The configuration will be applied later. ${error.message}`);
    }
  }

  private async applyNow(config: LoadedConfig, occasion: Occasion): Promise<void> {
    const { gateway, logger } = this;
    const outcome = await this.store.configuration.applyFile(config, { gateway, occasion });
    if (outcome.kind === 'refused') throw new CommandError(outcome.message);
    const superseded = outcome.kind === 'superseded' || (occasion === 'start' && !!this.file);
    this.file = { config, id: outcome.fileId, superseded };
    if (outcome.kind === 'superseded') {
      return logger.warn(
        'This configuration has been superseded by one that another gateway runs with, so it is not applied. It will be once no such gateway runs. To go back at once, run "waypost apply"',
      );
    }
    for (const { file, message } of outcome.plan.skipped ?? [])
      logger.error({ file }, `Skipped in the team's file ${file}: ${message}`);
    for (const { subject, name, code, message } of outcome.plan.warnings ?? [])
      logger.warn({ code }, `The ${subject} ${name} in the configuration: ${message}`);
    if (outcome.held > 0) {
      logger.error(
        { held: outcome.held },
        `The configuration is a mass removal, which is held. It would remove ${outcome.held} services and sources. They stay until you confirm it with "waypost apply --yes"`,
      );
    }
    logger.info(summary(outcome.plan), 'Applied the configuration');
  }

  private async renew(): Promise<void> {
    const { postponed } = this;
    if (postponed && !(await this.store.processes.isUpgradeUnfinished())) {
      return this.apply(postponed.config, postponed.occasion).catch((error: unknown) => {
        // A file that is refused would be refused again.
        if (error instanceof CommandError) this.postponed = undefined;
        throw error;
      });
    }
    if (!this.file) return;
    const { files } = this.store.configuration;
    const { config, id, superseded } = this.file;
    await files.renewLease(this.gateway, id);
    if (!superseded) return;
    const status = await files.status(config, this.gateway);
    this.misses = status && !status.superseded && !status.current ? this.misses + 1 : 0;
    if (this.misses < MISSES_BEFORE_ROLLBACK) return;
    this.misses = 0;
    await this.apply(config, 'start');
  }
}

function summary({ steps }: PlannedChanges): Record<'added' | 'changed' | 'removed', number> {
  const count = (wanted: string): number => steps.filter(({ action }) => action === wanted).length;
  return { added: count('add'), changed: count('change'), removed: count('remove') };
}
