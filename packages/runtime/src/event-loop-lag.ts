import { monitorEventLoopDelay } from 'node:perf_hooks';
import { SECOND_MS } from '@waypost/model';
import { Gauge } from 'prom-client';
import type { Registry } from 'prom-client';

/** Each sample wakes the process. At prom-client's usual rate, that is a tenth of its CPU at rest. */
const SAMPLE_EVERY_MS = 250;
const NANOSECONDS_IN_MS = 1e6;

/** Replaces prom-client's gauges of the same names, which count the time between samples as lag. */
export function measureEventLoopLag(registry: Registry): void {
  const histogram = monitorEventLoopDelay({ resolution: SAMPLE_EVERY_MS });
  histogram.enable();
  const late = (nanoseconds: number): number => nanoseconds - SAMPLE_EVERY_MS * NANOSECONDS_IN_MS;
  const statistics = {
    min: () => late(histogram.min),
    max: () => late(histogram.max),
    mean: () => late(histogram.mean),
    p50: () => late(histogram.percentile(50)),
    p90: () => late(histogram.percentile(90)),
    p99: () => late(histogram.percentile(99)),
    stddev: () => histogram.stddev,
  };
  for (const [statistic, read] of Object.entries(statistics)) {
    const name = `nodejs_eventloop_lag_${statistic}_seconds`;
    registry.removeSingleMetric(name);
    const gauge: Gauge = new Gauge({
      name,
      help: `The ${statistic} of the event loop's delays since the last scrape`,
      registers: [registry],
      collect() {
        const nanoseconds = histogram.count > 0 ? Math.max(0, read()) : 0;
        gauge.set(nanoseconds / NANOSECONDS_IN_MS / SECOND_MS);
        // The gauges are read in order.
        if (statistic === 'stddev') histogram.reset();
      },
    });
  }
}
