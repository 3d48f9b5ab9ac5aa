import { Inject, Injectable } from '@nestjs/common';
import { CallHealth } from '../../platform/call-health';
import { TRACER } from '../../platform/injection-tokens';
import { traceContextIn, traceIdOf } from '../../platform/tracing/trace-context';
import type { Tracer } from '../../platform/tracing/tracer';
import type { CallEnd, CallParties, CallStart, EndedCall, OpenCall } from './call';
import { CallLog } from './call-log';
import { CallMetrics } from './call-metrics';
import { startCallSpans } from './call-spans';
import { catalogName } from './catalog-name';
import { UsageWriter } from './usage-writer';

/** The one record of calls. Every way of calling a service tells it when a call starts and ends. */
@Injectable()
export class CallRecorder {
  constructor(
    @Inject(UsageWriter) private readonly usage: UsageWriter,
    @Inject(CallMetrics) private readonly metrics: CallMetrics,
    @Inject(CallHealth) private readonly health: CallHealth,
    @Inject(TRACER) private readonly tracer: Tracer | null,
    @Inject(CallLog) private readonly log: CallLog,
  ) {}

  start(call: CallStart): OpenCall {
    const { startedAt = performance.now() } = call;
    const [ofMessage, ofRequest] = [traceContextIn(call.messageTrace), traceContextIn(call.trace)];
    const parent = ofMessage ?? ofRequest;
    const spans = this.tracer && startCallSpans(this.tracer, parent, ofMessage && ofRequest);
    const trace = spans?.context ?? ofRequest ?? ofMessage ?? {};
    let isOpen = true;
    return {
      trace,
      end: ({ outcome, status, errorType }) => {
        if (!isOpen) return;
        isOpen = false;
        const { caller, service, protocol, via, method, capability } = call;
        const ended: EndedCall = {
          caller,
          service,
          protocol,
          via,
          method,
          capability: catalogName(service, protocol, capability),
          outcome,
          status,
          errorType,
          ms: performance.now() - startedAt,
          traceId: traceIdOf(trace),
        };
        this.usage.add(ended);
        this.metrics.add(ended);
        if (outcome === 'ok') this.health.succeeded(service, protocol);
        else this.reportFailure(call, ended);
        this.log.add(ended);
        spans?.end(ended);
      },
    };
  }

  /**
   * Takes any request, since a client whose handshake fails never makes its call. An error that the
   * service chose to give, a refusal and a cancellation say nothing of its health.
   */
  reportFailure({ service, protocol, caller }: CallParties, { outcome, status }: CallEnd): void {
    if (outcome !== 'failed' && outcome !== 'unreachable') return;
    const unavailable = outcome === 'unreachable' || status === 503;
    this.health.failed({ serviceId: service.id, protocol }, caller, { unavailable });
  }
}
