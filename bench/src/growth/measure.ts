import { GCProfiler, getHeapStatistics } from 'node:v8';
import type { Waypost } from '@waypost/testing';
import { scrape } from '../metrics';
import type { GrowthCase, Trial } from './growth-case';

const MIB = 2 ** 20;
/** Short work is repeated for this long, since the clock of CPU time is coarse. */
const REPEAT_MS = 300;

export interface Cost {
  cpuMs: number;
  /** All that a run allocates. For a server, how far its resident memory grew. */
  megabytes: number;
  onServer: boolean;
}

export async function measure(growthCase: GrowthCase, size: number): Promise<Cost> {
  const trial = await growthCase.prepare(size);
  try {
    return await (trial.server ? measureServer(trial, trial.server) : measureHere(trial));
  } finally {
    await trial.close?.();
  }
}

async function measureHere(trial: Trial): Promise<Cost> {
  const profiler = new GCProfiler();
  const [cpuBefore, usedBefore] = [process.cpuUsage(), usedBytes()];
  profiler.start();
  const runs = await repeat(trial);
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) =>
        beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    )
    .reduce((sum, bytes) => sum + bytes, 0);
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    cpuMs: (user + system) / 1000 / runs,
    megabytes: Math.max(0, usedBytes() - usedBefore + collected) / MIB / runs,
    onServer: false,
  };
}

async function measureServer(trial: Trial, server: Waypost): Promise<Cost> {
  const before = await scrape(server);
  const runs = await repeat(trial);
  const after = await scrape(server);
  const growthOf = (metric: string): number => Math.max(0, after(metric) - before(metric));
  return {
    cpuMs: (1000 * growthOf('process_cpu_seconds_total')) / runs,
    megabytes: growthOf('process_resident_memory_bytes') / MIB,
    onServer: true,
  };
}

async function repeat(trial: Trial): Promise<number> {
  const end = performance.now() + (trial.once ? 0 : REPEAT_MS);
  let runs = 0;
  do {
    await trial.run();
    runs++;
  } while (performance.now() < end);
  return runs;
}

function usedBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}
