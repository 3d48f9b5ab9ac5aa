import { ANONYMOUS, routeRequestSchema } from '@waypost/model';
import type { Decision, Listing, Matcher } from '@waypost/model';
import { openEmbeddedQueues } from '@waypost/queues';
import type { Queues } from '@waypost/queues';
import { createLogger, ProcessHealth, Registry } from '@waypost/runtime';
import type { Store } from '@waypost/store';
import {
  addSource,
  commitCrawl,
  configuredStore,
  evidence,
  listing,
  openTestDatabase,
} from '@waypost/store/testing';
import { eventually } from '@waypost/testing';
import { startMatcher } from './start-matcher';
import type { RunningMatcher } from './start-matcher';

export interface TestMatcher extends RunningMatcher {
  health: ProcessHealth;
  embeddedTexts(): Promise<number>;
}

export interface Backends {
  store: Store;
  queues: Queues;
  /** Makes these the services of one source. */
  publish(...listings: Listing[]): Promise<void>;
  start(model: string): Promise<TestMatcher>;
  close(): Promise<void>;
}

const logger = createLogger({ level: 'silent' });

export function server(
  name: string,
  description: string,
  tools: Record<string, string> = {},
): Listing {
  const capabilities = Object.entries(tools).map(([tool, text]) => ({
    name: tool,
    kind: 'tool' as const,
    description: text,
  }));
  const endpoint = `https://partner.example/${name}`;
  const iface = {
    protocol: 'mcp',
    endpoint,
    protocolVersions: [],
    auth: { schemes: [] },
    features: {},
    capabilities,
  };
  return listing(name, { description, interfaces: [iface] });
}

export function routeBy(matcher: Matcher, need: string): Promise<Decision> {
  return matcher.route(routeRequestSchema.parse({ need }), ANONYMOUS);
}

export async function openBackends(): Promise<Backends> {
  const database = await openTestDatabase();
  const store = await configuredStore(database);
  const queues = openEmbeddedQueues({ logger });
  const sourceId = await addSource(store, 'partner.example');
  const started: RunningMatcher[] = [];
  return {
    store,
    queues,
    publish: (...listings) => commitCrawl(store, sourceId, evidence(listings)),
    async start(model) {
      const metrics = new Registry();
      const health = new ProcessHealth(logger);
      const running = await startMatcher({
        store,
        queues,
        logger,
        metrics,
        health,
        model,
      });
      started.push(running);
      await eventually(() => {
        if (!running.ready()) throw new Error('The matcher is not ready');
      });
      const counter = metrics.getSingleMetric('waypost_matcher_embedded_texts_total');
      return {
        ...running,
        health,
        embeddedTexts: async () => (await counter?.get())?.values[0]?.value ?? 0,
      };
    },
    async close() {
      await Promise.all(started.map((running) => running.close()));
      await queues.close();
      await database.close();
    },
  };
}
