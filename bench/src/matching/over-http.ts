import type { Listing } from '@waypost/model';
import type { Store } from '@waypost/store';
import { addSource, commitCrawl, evidence } from '@waypost/store/testing';
import { eventually } from '@waypost/testing';
import type { Waypost } from '@waypost/testing';
import { residentMegabytes, scrape } from '../metrics';
import { elapsedMs, timeEach } from '../statistics';
import { caughtUp, listingOf, routeAt, seed, WAIT_OPTIONS, withCluster } from './cluster';
import type { MadeService } from './large-catalog';
import type { BenchModel } from './model';

const CHANGES = 10;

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
  await eventually(() => routeAt(waypost, 'anything'), { ...WAIT_OPTIONS, everyMs: 50 });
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
export function serverFigures(
  services: MadeService[],
  needs: string[],
  model?: BenchModel,
): Promise<ServerFigures> {
  return withCluster(model, async ({ waypost, store }) => {
    await seed(store, services, model);
    return measure(waypost, store, needs, model);
  });
}
