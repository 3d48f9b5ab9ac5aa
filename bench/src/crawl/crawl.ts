import { startThread } from '@waypost/runtime';
import { Pool } from 'undici';
import { printTable, printTargets, progress } from '../report';
import { elapsedMs } from '../statistics';
import { startCluster } from './cluster';
import { cardPaths, CATALOG_PATH, domainNames, INLINE_HOST, SERVICES_PER_DOMAIN } from './domains';
import type { DomainsServer } from './domains.worker';

/** As many as one crawler runs at once. */
const CONCURRENCY = 64;

export async function run({ quick }: { quick: boolean }): Promise<void> {
  const [few, many] = quick ? [200, 1000] : [1000, 10_000];
  const server = startThread<DomainsServer>('domains', import.meta.url);
  try {
    const origin = await server.call.listen(many, many);
    await bareLoop(origin, domainNames(few));
    const small = await measure(origin, few, server.call.takeRequestCount);
    const large = await measure(origin, many, server.call.takeRequestCount);
    printTable(`Crawling domains of ${SERVICES_PER_DOMAIN} services`, [small, large]);
    printTable('One catalog of inline entries', [await measureInline(origin, many)]);
    printTargets([
      {
        measure: 'rate against the bare loop',
        value: large['bare s'] / large['first s'],
        atLeast: 0.12,
      },
      {
        measure: 'time per domain, large against small',
        value: large['first s'] / many / (small['first s'] / few),
        atMost: 1,
      },
      { measure: 'worker memory, MB', value: large['peak MB'], atMost: 400 },
      {
        measure: 'unchanged recrawl, times faster',
        value: large['first s'] / large['again s'],
        atLeast: 3,
      },
    ]);
  } finally {
    await server.close();
  }
}

type Figure =
  | 'domains'
  | 'bare s'
  | 'first s'
  | 'again s'
  | 'requests'
  | 'requests again'
  | 'worker CPU s'
  | 'CPU s again'
  | 'peak MB'
  | 'store MB';

async function measure(
  origin: string,
  count: number,
  takeRequestCount: () => Promise<number>,
): Promise<Record<Figure, number>> {
  progress(`Crawling ${count} domains`);
  const domains = domainNames(count);
  const bareMs = await elapsedMs(() => bareLoop(origin, domains));
  const cluster = await startCluster(origin);
  try {
    await takeRequestCount();
    const first = await cluster.crawl(domains, count * SERVICES_PER_DOMAIN);
    const requests = await takeRequestCount();
    const again = await cluster.recrawl();
    return {
      domains: count,
      'bare s': bareMs / 1000,
      'first s': first.seconds,
      'again s': again.seconds,
      requests,
      'requests again': await takeRequestCount(),
      'worker CPU s': first.cpuSeconds,
      'CPU s again': again.cpuSeconds,
      'peak MB': Math.max(first.peakMb, again.peakMb),
      'store MB': await cluster.storeMb(),
    };
  } finally {
    await cluster.close();
  }
}

async function measureInline(origin: string, entries: number): Promise<Record<string, number>> {
  const cluster = await startCluster(origin);
  try {
    const first = await cluster.crawl([INLINE_HOST], entries);
    return {
      entries,
      'first s': first.seconds,
      'again s': (await cluster.recrawl()).seconds,
      'peak MB': first.peakMb,
    };
  } finally {
    await cluster.close();
  }
}

/** Fetches each catalog and its cards over kept-alive connections, and does nothing with them. */
async function bareLoop(origin: string, domains: string[]): Promise<void> {
  const pool = new Pool(origin, { connections: CONCURRENCY });
  const paths = [CATALOG_PATH, ...cardPaths()];
  const waiting = domains.values();
  const work = async (): Promise<void> => {
    for (const host of waiting) {
      for (const path of paths)
        await (await pool.request({ method: 'GET', path, headers: { host } })).body.arrayBuffer();
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, work));
  await pool.close();
}
