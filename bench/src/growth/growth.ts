import type { BenchmarkOptions } from '../benchmark';
import { formatNumber, printTable, printTargets, progress } from '../report';
import { cases as calls } from './cases/calls';
import { cases as crawl } from './cases/crawl';
import { cases as documents } from './cases/documents';
import { cases as gateway } from './cases/gateway';
import { cases as hosted } from './cases/hosted';
import { cases as marks } from './cases/marks';
import { cases as search } from './cases/search';
import type { GrowthCase } from './growth-case';
import { measure } from './measure';
import type { Cost } from './measure';

const FACTOR = 10;
/** Linear work grows 10 times and quadratic work 100. Sorting and the processor's caches lie between. */
const MOST_GROWTH = 20;
/** A cost below these is noise, and counts as this much. */
const NOISE = { cpuMs: 0.1, megabytes: 0.1, serverMegabytes: 30 };

interface Growth {
  growthCase: GrowthCase;
  size: number;
  usual: Cost;
  large: Cost;
}

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  const wanted = process.env.GROWTH_ONLY?.toLowerCase() ?? '';
  const results: Growth[] = [];
  for (const growthCase of [
    ...gateway,
    ...search,
    ...hosted,
    ...calls,
    ...crawl,
    ...documents,
    ...marks,
  ]) {
    if (!growthCase.input.toLowerCase().includes(wanted)) continue;
    progress(growthCase.input);
    results.push(await growthOf(growthCase, quick));
  }
  printTable(`At the usual size, and at ${FACTOR} times that`, results.map(rowOf));
  printTargets([
    {
      measure: 'Most growth of CPU',
      value: Math.max(...results.map(cpuGrowth)),
      atMost: MOST_GROWTH,
    },
    {
      measure: 'Most growth of memory',
      value: Math.max(...results.map(memoryGrowth)),
      atMost: MOST_GROWTH,
    },
  ]);
}

async function growthOf(growthCase: GrowthCase, quick: boolean): Promise<Growth> {
  const size = quick ? Math.ceil(growthCase.usual / FACTOR) : growthCase.usual;
  const first = await measure(growthCase, size);
  // The first trial in this process pays for compiling, which would hide growth. A server is new each time.
  const usual = first.onServer ? first : await measure(growthCase, size);
  return { growthCase, size, usual, large: await measure(growthCase, size * FACTOR) };
}

function cpuGrowth({ usual, large }: Growth): number {
  return large.cpuMs / Math.max(usual.cpuMs, NOISE.cpuMs);
}

function memoryGrowth({ usual, large }: Growth): number {
  const noise = usual.onServer ? NOISE.serverMegabytes : NOISE.megabytes;
  return large.megabytes / Math.max(usual.megabytes, noise);
}

function rowOf(growth: Growth): Record<string, string | number> {
  const { growthCase, size, usual, large } = growth;
  const both = (cost: 'cpuMs' | 'megabytes'): string =>
    `${formatNumber(usual[cost])} to ${formatNumber(large[cost])}`;
  return {
    input: growthCase.input,
    from: growthCase.controlledBy,
    usual: size,
    'CPU ms': both('cpuMs'),
    'CPU growth': cpuGrowth(growth),
    MB: both('megabytes'),
    'memory growth': memoryGrowth(growth),
  };
}
