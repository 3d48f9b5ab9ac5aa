import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { SECOND_MS } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { Outbound, postWebhook } from '@waypost/outbound';
import { DeclarationsRepository, WebhooksRepository, WrongSecretKeyError } from '@waypost/store';
import { found, HttpError } from '../../platform/http/http-error';

const TIMEOUT_MS = 15 * SECOND_MS;

/** Sends a webhook one message outside the log, which leaves its deliveries as they are. */
@Injectable()
export class WebhookTester {
  readonly #waiting = new Set<string>();

  constructor(
    @Inject(WebhooksRepository) private readonly webhooks: WebhooksRepository,
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {}

  /** Gives what went wrong, if anything. Each caller has one test at a time. */
  async test(caller: Caller, id: string): Promise<string | undefined> {
    const key = caller.id ?? caller.name;
    if (this.#waiting.has(key))
      throw new HttpError(429, 'test-under-way', 'Your last test still waits for its answer');
    this.#waiting.add(key);
    try {
      const { url, secret } = found(await this.webhooks.beginTest(caller, id), 'webhook');
      if (!secret) return new WrongSecretKeyError().message;
      const event = {
        id: `test_${randomUUID()}`,
        type: 'webhook.test',
        timestamp: new Date().toISOString(),
        data: { actor: caller.name },
      };
      // The address may have become another team's since the webhook was added.
      const outbound = this.outbound.refusing(await this.declarations.previewRule(caller));
      return await postWebhook(outbound, { id, url, secret }, event, TIMEOUT_MS);
    } finally {
      this.#waiting.delete(key);
    }
  }
}
