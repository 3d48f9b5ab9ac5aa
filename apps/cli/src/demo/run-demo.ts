import { dirname } from 'node:path';
import { createClient } from '@waypost/client';
import type { Client } from '@waypost/client';
import { startDemo } from '@waypost/examples';
import type { Demo } from '@waypost/examples';
import type { LoadedConfig } from '@waypost/model';
import { announceLocalServer, closeOnSignal, readLocalServer, ROLES } from '@waypost/runtime';
import type { Environment } from '@waypost/runtime';
import type { Store } from '@waypost/store';
import { CommandError, messageOf, UsageError } from '../exit';
import { readList } from '../remote/connect';
import { demoFolder } from '../remote/find-server';
import { serverEnvironment, serverLogger, startServer } from '../serve';
import type { RunningServer } from '../serve';
import { note, print, safe } from '../terminal';
import { waitUntilReady } from './ready';
import { makeTraffic } from './traffic';
import { welcome } from './welcome';

const SIGN_IN_TOKEN = 'demo sign-in link';

export interface DemoOptions {
  port: number;
  host: string;
  publicUrl?: string;
  cluster?: string;
}

export async function runDemo({ port, host, publicUrl, cluster }: DemoOptions): Promise<void> {
  const environment = demoEnvironment(cluster !== undefined);
  const logger = serverLogger(environment);
  note('Starting the demo…');
  const demo = await startDemo(cluster);
  let server: RunningServer | undefined;
  let stopping = false;
  async function close(): Promise<void> {
    stopping = true;
    await server?.close();
    await demo.close();
  }
  closeOnSignal(close, logger);

  try {
    server = await startServer({
      environment,
      logger,
      host,
      port,
      roles: cluster ? ['gateway'] : ROLES,
      config: (url, store) => configFor(demo, (publicUrl ?? url).replace(/\/+$/, ''), store),
    });
    const client = createClient({ baseUrl: server.url, token: server.adminToken });
    const ready = await waitUntilReady(client, demo.partnerUrl);
    const token = environment.adminToken ? await signInToken(client) : server.adminToken;
    // The terminal in which the commands are tried lacks this one's WAYPOST_ADMIN_TOKEN.
    if (!cluster) await announceLocalServer(environment.dataDir, { url: server.url, token });
    const isShadowed = (await readLocalServer(dirname(environment.dataDir))) !== undefined;
    print(
      welcome({
        ...ready,
        token,
        partnerUrl: demo.partnerUrl,
        inCluster: cluster !== undefined,
        serverUrl: isShadowed || environment.url ? server.url : undefined,
      }),
    );
    // It comes after the welcome, so that it neither delays the start nor can fail it.
    await makeTraffic(client, server.url).catch((error: unknown) => {
      if (!stopping) note(`The sample traffic was cut short: ${safe(messageOf(error))}`);
    });
  } catch (error) {
    if (stopping) return;
    await close();
    throw error;
  }
}

/** The demo never opens the user's data folder, and uses their cluster only with --cluster. */
function demoEnvironment(inCluster: boolean): Environment {
  const environment = serverEnvironment();
  if (inCluster && !environment.cluster) {
    throw new UsageError('--cluster needs WAYPOST_DATABASE_URL and WAYPOST_REDIS_URL');
  }
  const isQuiet = !inCluster && !process.env.WAYPOST_LOG_LEVEL;
  return {
    ...environment,
    dataDir: demoFolder(environment.dataDir),
    cluster: inCluster ? environment.cluster : undefined,
    log: isQuiet ? { ...environment.log, level: 'error' } : environment.log,
  };
}

async function configFor(demo: Demo, publicUrl: string, store: Store): Promise<LoadedConfig> {
  const config = demo.config(publicUrl);
  const storedName = (await store.settings.read())?.settings.host.name;
  if (storedName !== undefined && storedName !== config.settings.host.name) {
    throw new CommandError(
      `This store has the configuration of ${safe(storedName)}, which the demo would replace`,
      {
        hint: 'Give the demo a store of its own. With Docker Compose, use another project name (-p).',
      },
    );
  }
  return config;
}

/** A token that the user chose may guard more than the demo, so another is printed in its place. */
async function signInToken(client: Client): Promise<string> {
  const { items } = await readList(client.listTokens);
  for (const { id } of items.filter(({ name }) => name === SIGN_IN_TOKEN)) {
    await client.revokeToken({ id });
  }
  const body = { name: SIGN_IN_TOKEN, role: 'admin', expiresIn: '7d' } as const;
  return (await client.createToken({ body })).token;
}
