import { hostname } from 'node:os';
import type { LoadedConfig, Matcher } from '@waypost/model';
import { announceLocalServer, createMetrics, Gauge, once, VERSION } from '@waypost/runtime';
import type { Environment, Logger, Registry, Role, RunningRole } from '@waypost/runtime';
import type { Store } from '@waypost/store';
import { CommandError } from '../exit';
import { ConfigApplier } from './apply';
import { openBackends } from './backends';
import type { Backends } from './backends';
import { Closers } from './closers';
import { serverLogger } from './environment';
import { checkAddress, localUrl } from './listen';
import type { Address } from './listen';
import { tuneHeap } from './tune-heap';
import { reportFailingParts, watchProcess } from './watch-process';
import { serveWorkerRoutes } from './worker-routes';

export interface ServerOptions extends Address {
  environment: Environment;
  roles: readonly Role[];
  /** What to apply, given the server's own URL. Without it the store stays as it is. */
  config?: (url: string, store: Store) => LoadedConfig | Promise<LoadedConfig>;
  logger?: Logger;
}

export interface RunningServer {
  url: string;
  adminToken: string;
  store: Store;
  logger: Logger;
  applier: ConfigApplier;
  /** Drains the roles, and then closes the backends. */
  close: () => Promise<void>;
}

/** Opens the backends, applies the configuration and starts the roles. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { environment, roles, config, logger = serverLogger(environment) } = options;
  tuneHeap(roles, { embedded: !environment.cluster });
  const address = await checkAddress({ host: options.host, port: options.port });
  const url = localUrl(address);
  const closers = new Closers();
  try {
    const backends = await openBackends(environment, roles, logger, closers);
    const { store, adminToken } = backends;
    const applier = closers.add(new ConfigApplier(store, logger, Boolean(environment.cluster)));
    if (config) await applier.start(await config(url, store));
    else if (!environment.cluster && !(await store.settings.read())) {
      throw new CommandError(`${environment.dataDir} has no configuration yet`, {
        hint: 'Start once without --no-apply.',
      });
    }

    await startRoles({ ...options, ...address, logger }, backends, closers);
    if (!environment.cluster && roles.includes('gateway')) {
      const token = environment.adminToken ? undefined : adminToken;
      closers.add({ close: await announceLocalServer(environment.dataDir, { url, token }) });
    }
    const mode = environment.cluster ? 'cluster' : 'embedded';
    logger.info({ url, roles: roles.join(), mode, version: VERSION }, 'Listening');
    return { url, adminToken, store, logger, applier, close: once(() => closers.close()) };
  } catch (error) {
    await closers.close();
    throw error;
  }
}

/** A role's code is loaded only where it runs. The gateway starts last, so it drains first. */
async function startRoles(
  { environment, roles, host, port, logger }: ServerOptions & { logger: Logger },
  backends: Backends,
  closers: Closers,
): Promise<void> {
  const { store, queues, health, adminToken } = backends;
  const metrics = createMetrics(roles);
  reportBackends(metrics, backends);
  await watchProcess(
    backends,
    { name: `${hostname()}:${port}`, roles },
    !environment.cluster,
    closers,
  );
  reportFailingParts(metrics, health);
  const shared = (role: Role) => ({
    store,
    queues,
    metrics,
    health,
    logger: logger.child({ role }),
  });
  const workers: RunningRole[] = [];
  const ready = (): boolean => workers.every((worker) => worker.ready());
  // The gateway asks through the match queue, unless this process has a matcher to call directly.
  let matcher: Matcher = queues.match;

  if (roles.includes('matcher')) {
    const { startMatcher } = await import('@waypost/matcher');
    const running = closers.add(
      await startMatcher({ ...shared('matcher'), model: environment.model }),
    );
    workers.push(running);
    matcher = running.matcher;
  }
  if (roles.includes('crawler')) {
    const { startCrawler } = await import('@waypost/crawler');
    workers.push(closers.add(await startCrawler(shared('crawler'))));
  }
  if (roles.includes('gateway')) {
    const { startGateway } = await import('@waypost/gateway');
    closers.add(
      await startGateway({
        ...shared('gateway'),
        matcher,
        adminToken,
        host,
        port,
        ready,
        tracing: environment.tracing,
      }),
    );
  } else {
    const canWork = (): boolean => ready() && store.reachable() && queues.reachable();
    closers.add(await serveWorkerRoutes({ host, port }, metrics, health, canWork));
  }
}

function reportBackends(metrics: Registry, { store, queues }: Backends): void {
  metrics.registerMetric(
    new Gauge({
      name: 'waypost_backend_up',
      help: 'Whether this process can reach the store, and the queues',
      labelNames: ['backend'],
      registers: [],
      collect() {
        this.set({ backend: 'store' }, Number(store.reachable()));
        this.set({ backend: 'queues' }, Number(queues.reachable()));
      },
    }),
  );
}
