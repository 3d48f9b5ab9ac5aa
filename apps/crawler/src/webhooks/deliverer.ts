import { Inject, Injectable } from '@nestjs/common';
import { HOUR_MS, SECOND_MS } from '@waypost/model';
import { Outbound, postWebhook } from '@waypost/outbound';
import type { WebhookEvent } from '@waypost/outbound';
import { Counter, Registry } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { DeliveriesRepository, WrongSecretKeyError } from '@waypost/store';
import type { Deliveries, DeliveryClaim } from '@waypost/store';
import { LOGGER } from '../backends';
import { retryDelayMs } from '../backoff';
import { SlowJobs } from '../slow-jobs';
import { gapEvent, noticeEvents } from './message';

const TIMEOUT_MS = 15 * SECOND_MS;
const LEASE_MS = TIMEOUT_MS + 5 * SECOND_MS;
const CHANGES_PER_JOB = 100;
const BACKOFF = { firstMs: SECOND_MS, longestMs: HOUR_MS };

/** Delivers one webhook's changes in log order, each at least once. */
@Injectable()
export class Deliverer {
  readonly #deliveries: Counter<'outcome'>;
  readonly #slow = new SlowJobs({ afterMs: SECOND_MS / 4, perTeam: 16, inAll: 1024 });
  #stopping = false;

  constructor(
    @Inject(DeliveriesRepository) private readonly store: DeliveriesRepository,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(Registry) metrics: Registry,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {
    this.#deliveries = new Counter({
      name: 'waypost_webhook_deliveries_total',
      help: 'Attempts to deliver a change to a webhook',
      labelNames: ['outcome'],
      registers: [metrics],
    });
  }

  claim(limit: number): Promise<DeliveryClaim[]> {
    return this.store.claimDue(limit, LEASE_MS, this.#slow.busyTeams);
  }

  /** A slow delivery goes on after this has resolved. */
  async run(claim: DeliveryClaim): Promise<void> {
    const due = await this.store.next(claim, CHANGES_PER_JOB);
    if (!due) return;
    const delivering = this.#deliver(claim, due).catch((err: unknown) =>
      this.logger.warn({ err, webhook: claim.webhookId }, 'Could not record a delivery'),
    );
    await this.#slow.watch(due.owner ?? '', delivering);
  }

  async #deliver(claim: DeliveryClaim, due: Deliveries): Promise<void> {
    const { gap } = due;
    if (gap) {
      const error = await this.#send(claim.webhookId, due, gapEvent(gap, new Date()));
      this.#deliveries.inc({ outcome: error ? 'failed' : 'delivered' });
      if (error) return this.store.failed(claim, error, retryDelayMs(BACKOFF, due.failures));
      if (!(await this.store.gapDelivered(claim, gap, LEASE_MS))) return;
      this.logger.warn(
        { webhook: claim.webhookId, ...gap },
        'Sent log.gap to a webhook: it missed pruned changes, or a restore undid some',
      );
    }

    for (const [delivered, notice] of due.notices.entries()) {
      const { change } = notice;
      if (this.#stopping) return this.store.release(claim, change.sequence - 1);
      const error = await this.#send(claim.webhookId, due, ...noticeEvents(notice));
      this.#deliveries.inc({ outcome: error ? 'failed' : 'delivered' });
      if (error)
        return this.store.failed(
          claim,
          error,
          retryDelayMs(BACKOFF, delivered > 0 || gap ? 0 : due.failures),
        );
      if (!(await this.store.delivered(claim, change.sequence, LEASE_MS))) return;
    }
    await this.store.release(claim, due.through);
  }

  /** Waits for the messages that are on their way. */
  stop(): Promise<void> {
    this.#stopping = true;
    return this.#slow.ended();
  }

  /** Gives what went wrong, if anything. */
  async #send(
    webhookId: string,
    { url, secret }: Deliveries,
    ...events: WebhookEvent[]
  ): Promise<string | undefined> {
    if (!secret) return new WrongSecretKeyError().message;
    // The events of one change share the time, so that they end within the lease.
    const timeoutMs = TIMEOUT_MS / events.length;
    for (const event of events) {
      const error = await postWebhook(
        this.outbound,
        { id: webhookId, url, secret },
        event,
        timeoutMs,
      );
      if (error) return error;
    }
    return undefined;
  }
}
