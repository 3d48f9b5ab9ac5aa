import { Inject, Injectable } from '@nestjs/common';
import { HOUR_MS, SECOND_MS } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { Counter, Registry } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { WebhooksRepository, WrongSecretKeyError } from '@waypost/store';
import type { Deliveries, DeliveryClaim } from '@waypost/store';
import { LOGGER } from '../backends';
import { retryDelayMs } from '../backoff';
import { changeEvent, gapEvent, signedMessage } from './message';
import type { WebhookEvent } from './message';

const TIMEOUT_MS = 15 * SECOND_MS;
export const DELIVERY_LEASE_MS = TIMEOUT_MS + 5 * SECOND_MS;
const CHANGES_PER_JOB = 100;
const BACKOFF = { firstMs: SECOND_MS, longestMs: HOUR_MS };

/** Delivers one webhook's changes in log order, each at least once. */
@Injectable()
export class Deliverer {
  readonly #deliveries: Counter<'outcome'>;
  #stopping = false;

  constructor(
    @Inject(WebhooksRepository) private readonly webhooks: WebhooksRepository,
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
    const due = await this.webhooks.next(claim, CHANGES_PER_JOB);
    if (!due) return;

    const { gap } = due;
    if (gap) {
      const error = await this.#send(claim.webhookId, due, gapEvent(gap, new Date()));
      this.#deliveries.inc({ outcome: error ? 'failed' : 'delivered' });
      if (error) return this.webhooks.failed(claim, error, retryDelayMs(BACKOFF, due.failures));
      if (!(await this.webhooks.gapDelivered(claim, gap, DELIVERY_LEASE_MS))) return;
      this.logger.warn(
        { webhook: claim.webhookId, ...gap },
        'Sent log.gap to a webhook: it missed pruned changes, or a restore undid some',
      );
    }

    for (const [delivered, change] of due.changes.entries()) {
      if (this.#stopping) return this.webhooks.release(claim, change.sequence - 1);
      const error = await this.#send(claim.webhookId, due, changeEvent(change));
      this.#deliveries.inc({ outcome: error ? 'failed' : 'delivered' });
      if (error)
        return this.webhooks.failed(
          claim,
          error,
          retryDelayMs(BACKOFF, delivered > 0 || gap ? 0 : due.failures),
        );
      if (!(await this.webhooks.delivered(claim, change.sequence, DELIVERY_LEASE_MS))) return;
    }
    await this.webhooks.release(claim, due.through);
  }

  stop(): void {
    this.#stopping = true;
  }

  /** Gives what went wrong, if anything. */
  async #send(
    webhookId: string,
    { url, secret }: Deliveries,
    event: WebhookEvent,
  ): Promise<string | undefined> {
    if (!secret) return new WrongSecretKeyError().message;
    const message = signedMessage(webhookId, secret, event, new Date());
    const answer = await this.outbound
      .clientFor({ namedBy: 'caller', url })
      .request(url, { method: 'POST', ...message, timeoutMs: TIMEOUT_MS });
    if (!answer.ok) return answer.message;
    return answer.status >= 200 && answer.status < 300 ? undefined : `It answered ${answer.status}`;
  }
}
