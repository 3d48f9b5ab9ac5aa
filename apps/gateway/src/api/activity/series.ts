import { MINUTE_MS } from '@waypost/model';
import type { SeriesPoint } from '@waypost/model';
import { StatsRepository } from '@waypost/store';
import type { StatPoint } from '@waypost/store';
import { LATENCY_STATS, percentileMs } from '../../routing/latency';

export const WINDOWS = {
  '1h': { stepMinutes: 1, steps: 60 },
  '24h': { stepMinutes: 15, steps: 96 },
  '7d': { stepMinutes: 120, steps: 84 },
};

const NAMES = ['crawl.read', 'crawl.unchanged', 'crawl.failed', 'crawls.waiting', ...LATENCY_STATS];

export async function readSeries(
  stats: StatsRepository,
  window: keyof typeof WINDOWS,
): Promise<SeriesPoint[]> {
  const { stepMinutes, steps } = WINDOWS[window];
  const stepMs = stepMinutes * MINUTE_MS;
  const startMs = (Math.floor(Date.now() / stepMs) - steps + 1) * stepMs;
  await stats.flush();
  const recorded = await stats.series(NAMES, new Date(startMs), stepMinutes);

  return Array.from({ length: steps }, (_, step) => {
    const at = new Date(startMs + step * stepMs).toISOString();
    return pointOf(
      at,
      recorded.filter((stat) => stat.at === at),
    );
  });
}

function pointOf(at: string, stats: StatPoint[]): SeriesPoint {
  const countOf = (...names: string[]): number =>
    stats.filter(({ name }) => names.includes(name)).reduce((total, { count }) => total + count, 0);
  return {
    at,
    crawlsRead: countOf('crawl.read'),
    crawlsUnchanged: countOf('crawl.unchanged'),
    crawlsFailed: countOf('crawl.failed'),
    queueDepth: stats.find(({ name }) => name === 'crawls.waiting')?.max ?? 0,
    routes: countOf(...LATENCY_STATS),
    routeP50Ms: percentileMs(stats, 0.5),
    routeP95Ms: percentileMs(stats, 0.95),
  };
}
