import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import { Loop } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { AuditRepository } from '@waypost/store';
import type { NewAuditEvent } from '@waypost/store';
import { LOGGER } from '../injection-tokens';
import { EventQuota } from './event-quota';

const SAVE_PAUSE_MS = 100;
const RETRY_MS = 5 * SECOND_MS;
const MOST_UNSAVED = 10_000;

/**
 * Records what has no transaction of its own: reads, sign-ins and refusals. They are saved in
 * batches, and wait in memory while the store takes no writes.
 */
@Injectable()
export class AuditRecorder implements OnModuleInit, OnModuleDestroy {
  private unsaved: { event: NewAuditEvent; at: number }[] = [];
  private saving: Promise<void> = Promise.resolve();
  private readonly quota = new EventQuota(MINUTE_MS);
  private readonly loop: Loop;

  constructor(
    @Inject(AuditRepository) private readonly audit: AuditRepository,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.loop = new Loop(() => this.save(), {
      everyMs: RETRY_MS,
      minPauseMs: SAVE_PAUSE_MS,
      onError: (err) => logger.debug({ err }, 'Audit events wait for the store'),
    });
  }

  onModuleInit(): void {
    this.loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop.stop();
    for (const summary of this.quota.end()) this.keep(summary);
    await this.save().catch(() => {
      for (const { event } of this.unsaved) this.logUnsaved(event);
    });
  }

  /** Past its caller's quota, an event is only counted. */
  record(event: NewAuditEvent, callerKey: string): void {
    if (!this.quota.take(event, callerKey)) return;
    this.keep(event);
    this.loop.wake();
  }

  /** For what must be on record before it is answered. A store that takes no writes does not stop it. */
  async recordNow(event: NewAuditEvent): Promise<void> {
    this.keep(event);
    await this.save().catch(() => this.logUnsaved(event));
  }

  /** One at a time, so that a reader also waits for the batch that is on its way. */
  save(): Promise<void> {
    const saveBatch = async (): Promise<void> => {
      for (const summary of this.quota.endIfDue()) this.keep(summary);
      const batch = [...this.unsaved];
      const now = performance.now();
      // Dating a fresh event back could put it before one of the last batch, if that was slow to save.
      const agoMs = (at: number): number => (now - at < RETRY_MS ? 0 : now - at);
      await this.audit.add(batch.map(({ event, at }) => ({ ...event, agoMs: agoMs(at) })));
      this.unsaved = this.unsaved.slice(batch.length);
    };
    return (this.saving = this.saving.then(saveBatch, saveBatch));
  }

  private keep(event: NewAuditEvent): void {
    if (this.unsaved.length < MOST_UNSAVED) this.unsaved.push({ event, at: performance.now() });
    else this.logUnsaved(event);
  }

  private logUnsaved({ actor, action, subject }: NewAuditEvent): void {
    const caller = typeof actor === 'string' ? actor : actor.name;
    this.logger.warn({ caller, action, subject }, 'An audit event is not in the store');
  }
}
