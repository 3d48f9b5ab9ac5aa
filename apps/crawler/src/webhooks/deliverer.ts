import { Inject, Injectable } from '@nestjs/common';
import { HOUR_MS, SECOND_MS } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { Counter, Registry } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { DeliveriesRepository, WrongSecretKeyError } from '@waypost/store';
import type { Deliveries, DeliveryClaim } from '@waypost/store';
import { LOGGER } from '../backends';
import { retryDelayMs } from '../backoff';
import { gapEvent, noticeEvents, signedMessage } from './message';
import type { WebhookEvent } from './message';

const TIMEOUT_MS = 15 * SECOND_MS;
export const DELIVERY_LEASE_MS = TIMEOUT_MS + 5 * SECOND_MS;
const CHANGES_PER_JOB = 100;
/** After this, a webhook gives its worker to the next, so that one team's slow receiver delays no other. */
const LONGEST_TURN_MS = 2 * SECOND_MS;
const BACKOFF = { firstMs: SECOND_MS, longestMs: HOUR_MS };

/** Delivers one webhook's changes in log order, each at least once. */
@Injectable()
export class Deliverer {
  readonly #deliveries: Counter<'outcome'>;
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

  async run(claim: DeliveryClaim): Promise<void> {
    const due = await this.store.next(claim, CHANGES_PER_JOB);
    if (!due) return;

    const { gap } = due;
    if (gap) {
      const error = await this.#send(claim.webhookId, due, gapEvent(gap, new Date()));
      this.#deliveries.inc({ outcome: error ? 'failed' : 'delivered' });
      if (error) return this.store.failed(claim, error, retryDelayMs(BACKOFF, due.failures));
      if (!(await this.store.gapDelivered(claim, gap, DELIVERY_LEASE_MS))) return;
      this.logger.warn(
        { webhook: claim.webhookId, ...gap },
        'Sent log.gap to a webhook: it missed pruned changes, or a restore undid some',
      );
    }

    const startedAt = performance.now();
    for (const [delivered, notice] of due.notices.entries()) {
      const { change } = notice;
      if (this.#stopping || performance.now() - startedAt > LONGEST_TURN_MS)
        return this.store.release(claim, change.sequence - 1);
      const error = await this.#send(claim.webhookId, due, ...noticeEvents(notice));
      this.#deliveries.inc({ outcome: error ? 'failed' : 'delivered' });
      if (error)
        return this.store.failed(
          claim,
          error,
          retryDelayMs(BACKOFF, delivered > 0 || gap ? 0 : due.failures),
        );
      if (!(await this.store.delivered(claim, change.sequence, DELIVERY_LEASE_MS))) return;
    }
    await this.store.release(claim, due.through);
  }

  stop(): void {
    this.#stopping = true;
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
      const message = signedMessage(webhookId, secret, event, new Date());
      const answer = await this.outbound
        .clientFor({ namedBy: 'caller', url })
        .request(url, { method: 'POST', ...message, timeoutMs });
      if (!answer.ok) return answer.message;
      if (answer.status < 200 || answer.status >= 300) return `It answered ${answer.status}`;
    }
    return undefined;
  }
}
