import { AsyncLocalStorage } from 'node:async_hooks';
import {
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import type { Attributes, Context } from '@opentelemetry/api';
import { setGlobalErrorHandler, W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { MINUTE_MS, parseHttpUrl, SECOND_MS } from '@waypost/model';
import { errorCode, VERSION, withDeadline } from '@waypost/runtime';
import type { Environment, Logger } from '@waypost/runtime';
import type { FastifyInstance } from 'fastify';
import { traceContextIn } from './trace-context';
import type { TraceContext } from './trace-context';

const EXPORTERS = { 'http/protobuf': ProtobufExporter, 'http/json': JsonExporter };
const KINDS = { server: SpanKind.SERVER, client: SpanKind.CLIENT };
const LOG_EVERY_MS = MINUTE_MS;
/** A collector that is away must not hold up a stop. */
const LAST_EXPORT_MS = 3 * SECOND_MS;

export interface SpanStart {
  kind: keyof typeof KINDS;
  /** Default: the context of the HTTP request that is being handled. */
  parent?: TraceContext;
  link?: TraceContext;
}

export interface Span {
  /** Makes it the parent of another span, here or upstream. */
  readonly context: TraceContext;
  /** With `error.type` among the attributes, its status is an error. A span that never ends is not exported. */
  end(name: string, attributes: Attributes): void;
}

/**
 * Exports spans over OTLP. The SDK reads its endpoint, headers, sampler and resource from the
 * standard `OTEL_*` variables. Import it as a type: only `startGateway` loads this file, when
 * tracing is on.
 */
export class Tracer {
  private readonly propagator = new W3CTraceContextPropagator();
  private readonly requests = new AsyncLocalStorage<TraceContext | undefined>();
  private readonly provider: BasicTracerProvider;
  private loggedAt = -Infinity;

  private constructor(
    protocol: keyof typeof EXPORTERS,
    private readonly logger: Logger,
  ) {
    setGlobalErrorHandler((error) => this.report(error));
    const own = resourceFromAttributes({ 'service.name': 'waypost', 'service.version': VERSION });
    this.provider = new BasicTracerProvider({
      resource: own.merge(detectResources({ detectors: [envDetector] })),
      spanLimits: { attributeValueLengthLimit: 256 },
      spanProcessors: [new BatchSpanProcessor(new EXPORTERS[protocol]())],
    });
  }

  /** A platform may set these variables for all its programs, so a wrong one does not stop the start. */
  static create(
    { endpoint, protocol }: NonNullable<Environment['tracing']>,
    logger: Logger,
  ): Tracer | undefined {
    // The exporter would take localhost in place of an address that it cannot read.
    if (parseHttpUrl(endpoint) && Object.hasOwn(EXPORTERS, protocol))
      return new Tracer(protocol as keyof typeof EXPORTERS, logger);
    logger.warn(
      'No traces are exported. OTEL_EXPORTER_OTLP_ENDPOINT must be a URL such as http://collector:4318, and OTEL_EXPORTER_OTLP_PROTOCOL http/protobuf or http/json.',
    );
    return undefined;
  }

  /** Makes each request's context the default parent of its handler's spans. */
  followRequests(fastify: FastifyInstance): void {
    fastify.addHook('preHandler', ({ headers }, _reply, done) => {
      const { traceparent, tracestate } = headers;
      this.requests.run(traceContextIn({ traceparent, tracestate }), done);
    });
  }

  start({ kind, parent = this.requests.getStore(), link }: SpanStart): Span {
    const linked = link && trace.getSpanContext(this.contextOf(link));
    const span = this.provider
      .getTracer('waypost', VERSION)
      .startSpan(
        kind,
        { kind: KINDS[kind], links: linked && [{ context: linked }] },
        this.contextOf(parent),
      );
    const context: TraceContext = {};
    this.propagator.inject(trace.setSpan(ROOT_CONTEXT, span), context, defaultTextMapSetter);
    return {
      context,
      end(name, attributes) {
        if (attributes['error.type']) span.setStatus({ code: SpanStatusCode.ERROR });
        span.updateName(name).setAttributes(attributes).end();
      },
    };
  }

  async close(): Promise<void> {
    const tooSlow = (): Error => new Error('The collector did not answer in time');
    await withDeadline(this.provider.shutdown(), LAST_EXPORT_MS, tooSlow).catch((error: unknown) =>
      this.report(error),
    );
  }

  private contextOf(carrier: TraceContext = {}): Context {
    return this.propagator.extract(ROOT_CONTEXT, carrier, defaultTextMapGetter);
  }

  private report(error: unknown): void {
    const now = performance.now();
    if (now - this.loggedAt < LOG_EVERY_MS) return;
    this.loggedAt = now;
    this.logger.warn(
      { code: errorCode(error), reason: error instanceof Error ? error.message : undefined },
      'Some traces were not exported. Check OTEL_EXPORTER_OTLP_ENDPOINT.',
    );
  }
}
