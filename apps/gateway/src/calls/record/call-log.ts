import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationShutdown } from '@nestjs/common';
import { inFewWrites } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { Batch } from '../../platform/batch';
import { LOGGER } from '../../platform/injection-tokens';
import type { EndedCall } from './call';

/** Writes a line of the log for each call. */
@Injectable()
export class CallLog implements OnApplicationShutdown {
  private readonly batch = new Batch<EndedCall>((calls) =>
    inFewWrites(() => calls.forEach((call) => this.write(call))),
  );

  private readonly logger: Logger;

  constructor(@Inject(LOGGER) logger: Logger) {
    // These lines have no headers, and the search for some would be a third of their cost.
    this.logger = logger.child({}, { redact: [] });
  }

  onApplicationShutdown(): void {
    this.batch.flush();
  }

  add(call: EndedCall): void {
    if (this.logger.isLevelEnabled(levelOf(call))) this.batch.add(call);
  }

  private write(call: EndedCall): void {
    const { caller, service, capability, via, method, outcome, status, errorType, traceId } = call;
    this.logger[levelOf(call)](
      {
        caller: caller.name,
        service: service.id,
        capability,
        via,
        method,
        outcome,
        status,
        errorType,
        ms: Math.round(call.ms * 10) / 10,
        traceId,
      },
      'call',
    );
  }
}

/** Anonymous calls, and those past a rate limit, come in floods; metrics count those. */
function levelOf({ caller, outcome, status }: EndedCall): 'debug' | 'info' {
  return caller.role === 'anonymous' || (outcome === 'refused' && status === 429)
    ? 'debug'
    : 'info';
}
