import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import type { JsonObject } from '@waypost/model';
import type { Signals } from '@waypost/queues';
import { SecretBox } from '@waypost/store';
import { HttpError, tryLater } from '../../platform/http/http-error';
import { SIGNALS } from '../../platform/injection-tokens';

const MAX_RELAYED_CHARACTERS = 64 * 1024;

interface FollowUp {
  key: string;
  message: JsonObject;
}

/**
 * A client of an older revision cancels a call, or answers its question, in a request of its own.
 * That may reach any gateway, and this takes it, encrypted, to the one that runs the call.
 */
@Injectable()
export class FollowUps implements OnModuleInit, OnModuleDestroy {
  private readonly awaited = new Map<string, (message: JsonObject) => void>();
  private unlisten?: () => void;

  constructor(
    @Inject(SIGNALS) private readonly signals: Signals,
    @Inject(SecretBox) private readonly box: SecretBox,
  ) {}

  async onModuleInit(): Promise<void> {
    this.unlisten = await this.signals.listen((sealed) => {
      const followUp = this.box.openIfPossible<FollowUp>(sealed);
      if (followUp) this.awaited.get(followUp.key)?.(followUp.message);
    });
  }

  onModuleDestroy(): void {
    this.unlisten?.();
  }

  /** Gives the function that ends the wait. */
  await(key: string, onMessage: (message: JsonObject) => void): () => void {
    this.awaited.set(key, onMessage);
    return () => {
      if (this.awaited.get(key) === onMessage) this.awaited.delete(key);
    };
  }

  async deliver(key: string, message: JsonObject): Promise<void> {
    const here = this.awaited.get(key);
    if (here) return here(message);
    if (key.length + JSON.stringify(message).length > MAX_RELAYED_CHARACTERS)
      throw new HttpError(
        413,
        'too-large',
        `An answer is limited to ${MAX_RELAYED_CHARACTERS} characters`,
      );
    await this.signals.send(this.box.seal({ key, message } satisfies FollowUp)).catch(() => {
      throw tryLater(503, 'store-unavailable', 'Redis does not answer; try again shortly');
    });
  }
}
