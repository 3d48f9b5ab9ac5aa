import { textHash } from '@waypost/matcher';
import { embeddingTexts } from '@waypost/matching';
import type { Decision, Listing } from '@waypost/model';
import { createLogger } from '@waypost/runtime';
import { openPostgres, openStore } from '@waypost/store';
import type { Store } from '@waypost/store';
import { addSource, commitCrawl, evidence } from '@waypost/store/testing';
import { eventually, startWaypost } from '@waypost/testing';
import type { Waypost } from '@waypost/testing';
import { request } from 'undici';
import { derivedVectors } from './large-catalog';
import type { MadeService } from './large-catalog';
import type { BenchModel } from './model';
import { toService } from './sets';
import type { SetService } from './sets';

const SERVICES_PER_SOURCE = 250;
export const WAIT_OPTIONS = { timeoutMs: 1_200_000 };

export interface Cluster {
  waypost: Waypost;
  store: Store;
}

export function listingOf(service: SetService): Listing {
  return { service: toService(service), trust: 'domain', via: [], partial: false };
}

/** As crawls would have left it, and with a model, matchers after them. */
export async function seed(
  store: Store,
  services: MadeService[],
  model?: BenchModel,
): Promise<void> {
  for (let start = 0; start < services.length; start += SERVICES_PER_SOURCE) {
    const batch = services.slice(start, start + SERVICES_PER_SOURCE);
    await commitCrawl(
      store,
      await addSource(store, `s${start}.example`),
      evidence(batch.map(listingOf)),
    );
    if (!model) continue;
    const rows = new Map<string, Uint8Array>();
    for (const service of batch) {
      const vectors = await derivedVectors(service, model.remembering);
      for (const [at, text] of embeddingTexts(toService(service)).entries()) {
        rows.set(textHash(text), new Uint8Array(vectors[at]!));
      }
    }
    await store.embeddings.put(model.id, rows);
  }
}

export async function routeAt({ url }: { url: string }, need: string): Promise<Decision> {
  const { statusCode, body } = await request(`${url}/api/v1/route`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ need }),
  });
  if (statusCode !== 200) throw new Error(`route answered ${statusCode}: ${await body.text()}`);
  return (await body.json()) as Decision;
}

export function caughtUp(store: Store, model?: BenchModel): Promise<void> {
  return eventually(async () => {
    const { pending, ranking, matchers } = await store.followers.progress();
    if (pending > 0 || matchers === 0 || (model && ranking !== 'hybrid'))
      throw new Error(`${pending} pending, ${ranking}`);
  }, WAIT_OPTIONS);
}

/** Gives the work the built command on PostgreSQL and Redis, with a gateway and as yet no matcher. */
export async function withCluster<T>(
  model: BenchModel | undefined,
  work: (cluster: Cluster) => Promise<T>,
): Promise<T> {
  const waypost = await startWaypost({
    mode: 'cluster',
    processes: ['gateway'],
    durable: true,
    config: { limits: { anonymousRequestsPerSecond: 1e6 } },
    env: { WAYPOST_MODEL: model?.folder ?? 'off' },
  });
  const { WAYPOST_DATABASE_URL: url = '', WAYPOST_SECRET_KEY: secretKey = '' } = waypost.env;
  const database = await openPostgres(url, { logger: createLogger({ level: 'silent' }) });
  try {
    return await work({ waypost, store: await openStore(database, { secretKey }) });
  } finally {
    await database.close();
    await waypost.close();
  }
}
