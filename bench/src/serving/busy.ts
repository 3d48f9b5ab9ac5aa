import { setTimeout as sleep } from 'node:timers/promises';
import type { JsonObject, Status } from '@waypost/model';
import {
  a2aCard,
  catalogEntry,
  catalogOf,
  eventually,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import type { Waypost } from '@waypost/testing';
import type { BenchmarkOptions } from '../benchmark';
import { printTable, printTargets, progress } from '../report';
import { elapsedMs } from '../statistics';
import { CATALOG_PATH, hasWrk, hostedServices, WAIT_OPTIONS, phrases } from './fixtures';
import { loadDuring } from './wrk';

const PER_DOMAIN = 1000;

/** The catalog's latency at a steady trickle, idle and while its own process crawls and embeds. */
export async function run({ quick }: BenchmarkOptions): Promise<void> {
  if (!hasWrk()) return;
  const domains = Array.from({ length: quick ? 1 : 10 }, (_, index) => `partner-${index}.example`);
  const publisher = await startPublisher();
  for (const [seed, domain] of domains.entries())
    publisher.serve(`https://${domain}${CATALOG_PATH}`, inlineCatalog(domain, seed));
  const waypost = await startWaypost({
    config: { services: hostedServices(200), network: publisher.network() },
    env: { WAYPOST_MODEL: process.env.WAYPOST_MODEL },
  });

  try {
    await eventually(async () => (await statusOf(waypost)).ranking !== 'loading', WAIT_OPTIONS);
    await waypost.settled(WAIT_OPTIONS);
    const load = {
      url: waypost.url + CATALOG_PATH,
      headers: { 'accept-encoding': 'br' },
      connections: 4,
      pauseMs: 20,
    };
    const idle = await loadDuring(load, () => sleep(quick ? 3000 : 15_000));

    progress(`Crawling ${domains.length * PER_DOMAIN} services`);
    let crawlMs = 0;
    const busy = await loadDuring(load, async () => {
      await waypost.api('POST', '/source-batches', { body: { sources: domains } });
      crawlMs = await elapsedMs(() => waypost.settled(WAIT_OPTIONS));
    });

    const { ranking, services } = await statusOf(waypost);
    if (ranking !== 'hybrid')
      progress('No model is on disk, so nothing was embedded. Run `waypost model pull` first.');
    printTable(
      `The catalog during a crawl (${services} services after ${Math.round(crawlMs / 1000)} s; ranking ${ranking})`,
      Object.entries({ idle, busy }).map(
        ([process, { answers, refusals, failures, p50Ms, p99Ms }]) => ({
          process,
          answers,
          errors: refusals + failures,
          'p50 ms': p50Ms,
          'p99 ms': p99Ms,
        }),
      ),
    );
    printTargets([
      {
        measure: 'p99 during the crawl, ms',
        value: busy.p99Ms,
        atMost: Math.max(50, 5 * idle.p99Ms),
      },
    ]);
  } finally {
    await Promise.all([waypost.close(), publisher.stop()]);
  }
}

async function statusOf(waypost: Waypost): Promise<Status> {
  return (await waypost.api<Status>('GET', '/status')).body;
}

function inlineCatalog(domain: string, seed: number): JsonObject {
  const phrase = phrases(seed);
  return catalogOf(
    Array.from({ length: PER_DOMAIN }, (_, index) => {
      const name = `agent-${index}`;
      const skills = Array.from({ length: 3 }, phrase).map((text) => ({
        id: text,
        name: text,
        description: phrase(),
        tags: [],
      }));
      const data = a2aCard(name, `https://${domain}/${name}`, { description: phrase(), skills });
      return catalogEntry(domain, name, 'a2a', { data });
    }),
  );
}
