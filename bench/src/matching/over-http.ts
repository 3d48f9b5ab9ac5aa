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
import { residentMegabytes, scrape } from '../metrics';
import { elapsedMs, timeEach } from '../statistics';
import { derivedVectors } from './large-catalog';
import type { MadeService } from './large-catalog';
import type { BenchModel } from './model';
import { toService } from './sets';
import type { SetService } from './sets';

const SERVICES_PER_SOURCE = 250;
const CHANGES = 10;
const WAIT_OPTIONS = { timeoutMs: 600_000 };

export interface ServerFigures {
  /** Absent without a model. */
  embedMs?: number[];
  /** With the matcher in the gateway's process, and behind the match queue. */
  directMs: number[];
  queuedMs: number[];
  changeMs: number[];
  matcherMegabytes: number;
  restart: { answeringMs: number; settledMs: number; embeddedTexts: number };
}

function listingOf(service: SetService): Listing {
  return { service: toService(service), trust: 'domain', via: [], partial: false };
}

/** As crawls would have left it, and matchers after them. */
async function seed(store: Store, services: MadeService[], model?: BenchModel): Promise<void> {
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

async function routeAt({ url }: { url: string }, need: string): Promise<Decision> {
  const { statusCode, body } = await request(`${url}/api/v1/route`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ need }),
  });
  if (statusCode !== 200) throw new Error(`route answered ${statusCode}: ${await body.text()}`);
  return (await body.json()) as Decision;
}

function caughtUp(store: Store, model?: BenchModel): Promise<void> {
  return eventually(async () => {
    const { pending, ranking, matchers } = await store.followers.progress();
    if (pending > 0 || matchers === 0 || (model && ranking !== 'hybrid'))
      throw new Error(`${pending} pending, ${ranking}`);
  }, WAIT_OPTIONS);
}

/** From the start of a crawl's commit until a route finds what it added. */
async function changeTimes(waypost: Waypost, store: Store): Promise<number[]> {
  const sourceId = await addSource(store, 'changing.example');
  const listings: Listing[] = [];
  const names = Array.from({ length: CHANGES }, (_, n) => `newcomer${n}`);
  return timeEach(names, async (name) => {
    listings.push(listingOf({ id: name, name, description: 'Has just arrived', capabilities: [] }));
    await commitCrawl(store, sourceId, evidence(listings));
    while ((await routeAt(waypost, name)).candidates[0]?.name !== name);
  });
}

async function measure(
  waypost: Waypost,
  store: Store,
  needs: string[],
  model?: BenchModel,
): Promise<ServerFigures> {
  const routeTimes = async (server: { url: string }): Promise<number[]> => {
    await timeEach(needs, (need) => routeAt(server, need));
    return timeEach(needs, (need) => routeAt(server, need));
  };
  const both = await waypost.define('gateway,matcher');
  await both.start({ until: 'alive' });
  await caughtUp(store, model);
  const directMs = await routeTimes(both);
  const embedMs = model && (await timeEach(needs, (need) => model.embedder.embedNeed(need)));
  await both.stop();

  const matcher = await waypost.define('matcher');
  const start = performance.now();
  await matcher.start({ until: 'alive' });
  await eventually(() => routeAt(waypost, 'anything'), WAIT_OPTIONS);
  const answeringMs = performance.now() - start;
  const settledMs = answeringMs + (await elapsedMs(() => caughtUp(store, model)));
  const restart = {
    answeringMs,
    settledMs,
    embeddedTexts: (await scrape(matcher))('waypost_matcher_embedded_texts_total'),
  };
  const queuedMs = await routeTimes(waypost);
  const changeMs = await changeTimes(waypost, store);
  const matcherMegabytes = await residentMegabytes(matcher);
  return { embedMs, directMs, queuedMs, changeMs, matcherMegabytes, restart };
}

/** The built command on PostgreSQL and Redis, asked by one anonymous caller, one request at a time. */
export async function serverFigures(
  services: MadeService[],
  needs: string[],
  model?: BenchModel,
): Promise<ServerFigures> {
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
    const store = await openStore(database, { secretKey });
    await seed(store, services, model);
    return await measure(waypost, store, needs, model);
  } finally {
    await database.close();
    await waypost.close();
  }
}
