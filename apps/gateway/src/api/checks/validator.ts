import { Injectable } from '@nestjs/common';
import type { OnModuleDestroy } from '@nestjs/common';
import type { Caller, Settings, Validation } from '@waypost/model';
import { startThread } from '@waypost/runtime';
import type { Thread } from '@waypost/runtime';
import { CallerQueues } from '../../platform/http/caller-queues';
import type { ValidatorApi } from './validator.worker';

/** One document of each caller at a time, so that no caller waits behind all those of another. */
const PER_CALLER = { running: 1, waiting: 2048 };

/** Validates in a thread of its own, since a megabyte of faults can take seconds. */
@Injectable()
export class Validator implements OnModuleDestroy {
  private readonly queues = new CallerQueues(PER_CALLER);
  /** Started by the first document, and again by the next one after a crash. */
  private thread?: Thread<ValidatorApi>;

  async validate(
    caller: Caller,
    { document, strict }: { document: string; strict: boolean },
    limits: Settings['limits'],
  ): Promise<Validation> {
    const release = await this.queues.enter(caller.id ?? caller.name);
    try {
      this.thread ??= startThread<ValidatorApi>('validator', import.meta.url, {
        onCrash: () => (this.thread = undefined),
      });
      return await this.thread.call.validate(document, strict, limits);
    } finally {
      release();
    }
  }

  async onModuleDestroy(): Promise<void> {
    await this.thread?.close();
  }
}
