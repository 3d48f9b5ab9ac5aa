import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@waypost/client';
import { MAX_SOURCE_BATCH } from '@waypost/model';
import { startWaypost } from '@waypost/testing';
import pg from 'pg';
import { scrape } from '../metrics';

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  peakMb: number;
}

export interface Cluster {
  /** Throws unless exactly this many services end up in the store. */
  crawl(domains: string[], services: number): Promise<Cost>;
  /** Makes every source due, as its interval would. */
  recrawl(): Promise<Cost>;
  storeMb(): Promise<number>;
  close(): Promise<void>;
}

const SAMPLE_MS = 250;

/** A gateway and one crawler, on PostgreSQL with fsync on and Redis. */
export async function startCluster(origin: string): Promise<Cluster> {
  const waypost = await startWaypost({
    mode: 'cluster',
    durable: true,
    processes: ['gateway', 'crawler'],
    config: {
      network: { connectTo: { '*.example': origin } },
      limits: { hostRequestsPerSecond: 1_000_000 },
    },
  });
  const client = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
  const database = new pg.Client(waypost.postgres?.url);
  await database.connect();
  const crawler = waypost.process('crawler');
  const scalar = async (query: string): Promise<number> =>
    Number((await database.query<{ n: string }>(query)).rows[0]?.n);

  async function usage(): Promise<Omit<Cost, 'seconds'>> {
    const metric = await scrape(crawler);
    return {
      cpuSeconds: metric('process_cpu_seconds_total'),
      peakMb: metric('process_resident_memory_bytes') / 2 ** 20,
    };
  }

  /** The crawler is paused while the work is laid out, so that the clock covers crawling alone. */
  async function timed(layOut: () => Promise<unknown>): Promise<Cost> {
    const before = await usage();
    crawler.pause();
    await layOut();
    const { rows } = await database.query<{ now: Date }>('select now()');
    crawler.resume();
    let { peakMb } = before;
    while (
      (await scalar(
        'select count(*) as n from (select from sources where not hosted and due_at <= now() or started_at is not null limit 1) due',
      )) > 0
    ) {
      await sleep(SAMPLE_MS);
      peakMb = Math.max(peakMb, (await usage()).peakMb);
    }
    const endedAt = await scalar('select extract(epoch from max(crawled_at)) as n from sources');
    const seconds =
      Math.max(endedAt, Date.now() / 1000 - SAMPLE_MS / 1000) - Number(rows[0]?.now) / 1000;
    return { seconds, peakMb, cpuSeconds: (await usage()).cpuSeconds - before.cpuSeconds };
  }

  return {
    async crawl(domains, services) {
      const cost = await timed(async () => {
        for (let start = 0; start < domains.length; start += MAX_SOURCE_BATCH) {
          await client.addSources({
            body: { sources: domains.slice(start, start + MAX_SOURCE_BATCH) },
          });
        }
      });
      const stored = await scalar('select count(*) as n from services');
      if (stored !== services)
        throw new Error(`Expected ${services} services, and found ${stored}\n${waypost.logs(20)}`);
      return cost;
    },
    recrawl: () => timed(() => database.query('update sources set due_at = now()')),
    storeMb: async () =>
      (await scalar('select pg_database_size(current_database()) as n')) / 2 ** 20,
    close: () => database.end().finally(() => waypost.close()),
  };
}
