import 'reflect-metadata';
import { isIPv6 } from 'node:net';
import type { AddressInfo } from 'node:net';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Outbound } from '@waypost/outbound';
import { VERSION } from '@waypost/runtime';
import type { Environment, RunningRole } from '@waypost/runtime';
import { createApp } from './create-app';
import type { Route } from './create-app';
import { ErrorFormats } from './platform/http/error-formats';
import { FastPath } from './platform/http/fast-path';
import { BACKLOG, drain } from './platform/http/server';
import type { ProcessResources } from './platform/resources';
import { StoreMirror } from './platform/store-mirror';

export interface GatewayOptions extends ProcessResources {
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** Without it, the tracing library is not loaded. */
  tracing?: Environment['tracing'];
}

export interface RunningGateway extends RunningRole {
  /** Where this machine reaches it. */
  url: string;
  port: number;
  routes: Route[];
}

/** Listens only once it has the catalog, so that no caller is ever served a part of it. */
export async function startGateway({
  host,
  port: wantedPort,
  tracing,
  ...resources
}: GatewayOptions): Promise<RunningGateway> {
  const tracer =
    tracing && (await import('./platform/tracing/tracer')).Tracer.create(tracing, resources.logger);
  const mirror = await StoreMirror.load(resources.store, resources.logger, resources.health);
  const outbound = new Outbound({ settings: () => mirror.settings, version: VERSION });
  let app: NestFastifyApplication | undefined;
  let open = true;

  const close = async (): Promise<void> => {
    open = false;
    if (app) await drain(app.getHttpServer());
    await app?.close();
    await Promise.all([mirror.close(), outbound.close(), tracer?.close()]);
  };

  try {
    const created = await createApp({
      ...resources,
      mirror,
      outbound,
      tracer,
      fastPath: new FastPath(resources.metrics),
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
