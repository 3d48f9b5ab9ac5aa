import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import { SECOND_MS } from '@waypost/model';
import { Counter, Loop, ProcessHealth, Registry } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { DatabaseUnavailableError, UsageRepository } from '@waypost/store';
import type { UsageBatch } from '@waypost/store';
import { Batch } from '../../platform/batch';
import { LOGGER } from '../../platform/injection-tokens';
import type { EndedCall } from './call';
import { UsageSums } from './usage-sums';

const SAVE_EVERY_MS = 5 * SECOND_MS;
const BATCH_SUMS = 500;

/** Sums calls in memory and saves them in batches, so that no call waits for the store. */
@Injectable()
export class UsageWriter implements OnModuleInit, OnApplicationShutdown {
  private readonly writer = randomUUID();
  private readonly sums = new UsageSums();
  private readonly unsummed = new Batch<EndedCall>((calls) => {
    for (const call of calls) if (!this.sums.add(call, Date.now())) this.dropped.inc();
  });
  private batches = 0;
  /** A batch that failed is sent again as it was, since the store may have taken it. */
  private unconfirmed?: UsageBatch;
  private saving: Promise<void> = Promise.resolve();
  private readonly loop: Loop;
  private readonly dropped: Counter;

  constructor(
    @Inject(UsageRepository) private readonly usage: UsageRepository,
    @Inject(ProcessHealth) private readonly health: ProcessHealth,
    @Inject(Registry) metrics: Registry,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.loop = new Loop(() => this.save(), {
      everyMs: SAVE_EVERY_MS,
      onError: (error) => this.report(error),
    });
    this.dropped = new Counter({
      name: 'waypost_usage_dropped_calls_total',
      help: 'Calls that are missing from usage, since too many sums waited for the store',
      registers: [metrics],
    });
  }

  onModuleInit(): void {
    this.loop.start();
  }

  /** This is Nest's last hook, so the calls that the stop itself cuts are counted too. */
  async onApplicationShutdown(): Promise<void> {
    await this.loop.stop();
    await this.save().catch((err: unknown) =>
      this.logger.warn({ err }, 'The last calls are missing from usage'),
    );
  }

  add(call: EndedCall): void {
    this.unsummed.add(call);
  }

  /** Saves the calls that have ended by now. One run at a time, so that batches arrive in order. */
  save(): Promise<void> {
    this.unsummed.flush();
    const saveAll = async (): Promise<void> => {
      if (this.unconfirmed) await this.send(this.unconfirmed);
      for (let left = this.sums.size; left > 0; left -= BATCH_SUMS) {
        const sums = this.sums.take(BATCH_SUMS);
        await this.send({ writer: this.writer, number: ++this.batches, sums });
      }
    };
    return (this.saving = this.saving.then(saveAll, saveAll));
  }

  private async send(batch: UsageBatch): Promise<void> {
    this.unconfirmed = batch;
    await this.usage.add(batch);
    this.unconfirmed = undefined;
    this.health.recover('usage');
  }

  /** An outage is logged once, by the database. */
  private report(err: unknown): void {
    if (err instanceof DatabaseUnavailableError) return;
    this.logger.warn({ err }, 'Usage was not saved, and waits in memory');
    const message = 'This process cannot save the usage of services. Its log has the cause.';
    this.health.fail('usage', { message, restartCures: false });
  }
}
