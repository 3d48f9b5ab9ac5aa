import 'reflect-metadata';
import { isIPv6 } from 'node:net';
import type { AddressInfo } from 'node:net';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Outbound } from '@waypost/outbound';
import { VERSION } from '@waypost/runtime';
import type { RunningRole } from '@waypost/runtime';
import type { Backends } from './platform/backends';
import { Directory } from './platform/directory';
import { createApp } from './create-app';
import type { Route } from './create-app';
import { ErrorFormats } from './platform/http/error-formats';
import { FastLane } from './platform/http/fast-lane';
import { BACKLOG, drain } from './platform/http/server';
import { fairMatcher } from './routing/fair-matcher';

export interface GatewayOptions extends Backends {
  host: string;
  /** 0 takes any free port. */
  port: number;
}

export interface RunningGateway extends RunningRole {
  /** Where this machine reaches it. */
  url: string;
  port: number;
  routes: Route[];
}

/** Listens only once it holds the catalog, so that no caller is ever served a part of it. */
export async function startGateway({
  host,
  port: wantedPort,
  ...backends
}: GatewayOptions): Promise<RunningGateway> {
  const directory = await Directory.load(backends.store, backends.logger, backends.health);
  const outbound = new Outbound({ settings: () => directory.settings, version: VERSION });
  let app: NestFastifyApplication | undefined;
  let open = true;

  const close = async (): Promise<void> => {
    open = false;
    if (app) await drain(app.getHttpServer());
    await app?.close();
    await Promise.all([directory.close(), outbound.close()]);
  };

  try {
    const lane = new FastLane(backends.metrics);
    const created = await createApp({
      backends: { ...backends, matcher: fairMatcher(backends.matcher) },
      directory,
      outbound,
      lane,
      errorFormats: new ErrorFormats(),
    });
    app = created.app;
    await app.listen(wantedPort, host, BACKLOG);
    const { address, port } = app.getHttpServer().address() as AddressInfo;
    return {
      url: `http://${reachableHost(address)}:${port}`,
      port,
      routes: created.routes,
      ready: () => open,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

function reachableHost(address: string): string {
  if (address === '0.0.0.0' || address === '::') return '127.0.0.1';
  return isIPv6(address) ? `[${address}]` : address;
}
