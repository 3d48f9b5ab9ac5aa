import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { durationMs, MINUTE_MS } from '@waypost/model';
import type { Caller, KeptDecision, Page, PageQuery } from '@waypost/model';
import { Loop, ProcessHealth } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { DatabaseUnavailableError, DecisionsRepository } from '@waypost/store';
import type { DecisionMade } from '@waypost/store';
import { FairShare } from '../platform/http/fair-share';
import { LOGGER } from '../platform/injection-tokens';
import { StoreMirror } from '../platform/store-mirror';
import { truncateDecision } from './truncate-decision';

/**
 * A lone decision is saved at once, so that another replica can show it; under load, batches are
 * saved this often.
 */
const SAVE_PAUSE_MS = 100;
/** In bytes. Past this, as when the store is down, new decisions are answered but not kept. */
const UNSAVED = { shared: 32 * 1024 * 1024, reserved: 1024 * 1024 };
/** What the smallest decision counts for, so that their number is bounded too. */
const MIN_BYTES = 16 * 1024;

/** Saves decisions in batches, so that no routing request waits for the store. */
@Injectable()
export class DecisionRecorder implements OnModuleInit, OnModuleDestroy {
  private unsaved: DecisionMade[] = [];
  private memory = new FairShare(UNSAVED);
  private saving: Promise<void> = Promise.resolve();
  private readonly loop: Loop;

  constructor(
    @Inject(DecisionsRepository) private readonly decisions: DecisionsRepository,
    @Inject(ProcessHealth) private readonly health: ProcessHealth,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {
    this.loop = new Loop(() => this.save(), {
      everyMs: MINUTE_MS,
      minPauseMs: SAVE_PAUSE_MS,
      onError: (error) => this.report(error),
    });
  }

  onModuleInit(): void {
    this.loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop.stop();
    await this.save().catch((error: unknown) => this.report(error));
  }

  record(whole: DecisionMade): void {
    const { made, bytes } = truncateDecision(whole);
    if (this.memory.take(made.caller.id ?? '', Math.max(bytes, MIN_BYTES))) this.unsaved.push(made);
    this.loop.wake();
  }

  async get(caller: Caller, id: string): Promise<KeptDecision | undefined> {
    await this.save();
    return this.decisions.get(caller, id, this.retentionMs);
  }

  async list(caller: Caller, page: PageQuery): Promise<Page<KeptDecision>> {
    await this.save();
    return this.decisions.list(caller, page, this.retentionMs);
  }

  async *unmetNeeds(): ReturnType<DecisionsRepository['unmetNeeds']> {
    await this.save();
    yield* this.decisions.unmetNeeds(this.retentionMs);
  }

  private get retentionMs(): number {
    return durationMs(this.mirror.settings.retention.decisions);
  }

  /** One at a time, so that a reader also waits for the batch that is on its way. */
  save(): Promise<void> {
    const saveBatch = async (): Promise<void> => {
      const batch = this.unsaved;
      this.unsaved = [];
      this.memory = new FairShare(UNSAVED);
      await this.decisions.add(batch);
      if (batch.length > 0) this.health.recover('decisions');
    };
    return (this.saving = this.saving.then(saveBatch, saveBatch));
  }

  private report(err: unknown): void {
    this.logger.warn({ err }, 'Some decisions were not kept');
    if (err instanceof DatabaseUnavailableError) return;
    const message = 'This process cannot keep decisions. Its log has the cause.';
    this.health.fail('decisions', { message, restartCures: false });
  }
}
