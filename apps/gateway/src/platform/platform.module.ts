import { Module } from '@nestjs/common';
import { Outbound } from '@waypost/outbound';
import { ProcessHealth, Registry } from '@waypost/runtime';
import { ErrorFormats } from './http/error-formats';
import { FastPath } from './http/fast-path';
import {
  ADMIN_TOKEN,
  COUNT_CALL,
  HOST_LIMITER,
  LOGGER,
  MATCHER,
  ROLES_READY,
  SIGNALS,
  TRACER,
} from './injection-tokens';
import { provideResource } from './resources';
import { StoreMirror } from './store-mirror';

const providers = [
  provideResource(StoreMirror, ({ mirror }) => mirror),
  provideResource(Outbound, ({ outbound }) => outbound),
  provideResource(FastPath, ({ fastPath }) => fastPath),
  provideResource(ErrorFormats, ({ errorFormats }) => errorFormats),
  provideResource(LOGGER, ({ logger }) => logger),
  provideResource(Registry, ({ metrics }) => metrics),
  provideResource(TRACER, ({ tracer }) => tracer ?? null),
  provideResource(ProcessHealth, ({ health }) => health),
  provideResource(MATCHER, ({ matcher }) => matcher),
  provideResource(HOST_LIMITER, ({ queues }) => queues.hostLimiter),
  provideResource(COUNT_CALL, ({ queues }) => queues.countCall),
  provideResource(SIGNALS, ({ queues }) => queues.signals),
  provideResource(ADMIN_TOKEN, ({ adminToken }) => adminToken),
  provideResource(ROLES_READY, ({ ready }) => ready ?? ((): boolean => true)),
];

/** Offers what exists before Nest starts, apart from the store's repositories. */
@Module({ providers, exports: providers })
export class PlatformModule {}
