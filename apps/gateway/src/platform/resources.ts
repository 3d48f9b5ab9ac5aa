import type { FactoryProvider, InjectionToken } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { Matcher } from '@waypost/model';
import type { Outbound } from '@waypost/outbound';
import type { Queues } from '@waypost/queues';
import type { Logger, ProcessHealth, Registry } from '@waypost/runtime';
import type { Store } from '@waypost/store';
import type { FastifyServerOptions } from 'fastify';
import type { ErrorFormats } from './http/error-formats';
import type { FastPath } from './http/fast-path';
import type { StoreMirror } from './store-mirror';
import type { Tracer } from './tracing/tracer';

/** What the process has opened, and hands to the gateway. */
export interface ProcessResources {
  store: Store;
  queues: Queues;
  matcher: Matcher;
  logger: Logger;
  metrics: Registry;
  health: ProcessHealth;
  adminToken: string;
  /** Whether the other roles of this process are ready. */
  ready?: () => boolean;
}

/** All that exists before Nest starts. Only `PlatformModule` and `StoreModule` read it. */
export interface Resources extends ProcessResources {
  mirror: StoreMirror;
  outbound: Outbound;
  fastPath: FastPath;
  errorFormats: ErrorFormats;
  tracer?: Tracer;
}

/**
 * Carries one gateway's resources into Nest. The adapter is the only object of an app that a static
 * module can inject, so this spares making every module dynamic, or these ones global.
 */
export class GatewayAdapter extends FastifyAdapter {
  constructor(
    readonly resources: Resources,
    options: FastifyServerOptions,
  ) {
    super({ ...options, skipMiddie: true });
  }
}

export function provideResource(
  token: InjectionToken,
  pick: (resources: Resources) => unknown,
): FactoryProvider {
  return {
    provide: token,
    inject: [HttpAdapterHost],
    useFactory: (host: HttpAdapterHost<GatewayAdapter>) => pick(host.httpAdapter.resources),
  };
}
