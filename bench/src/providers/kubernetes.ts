import { setTimeout as sleep } from 'node:timers/promises';
import {
  eventually,
  hasKubernetes,
  startKubernetes,
  startMcpServer,
  startWaypost,
} from '@waypost/testing';
import type { McpTestServer, TestKubernetes, Waypost } from '@waypost/testing';
import type { BenchmarkOptions } from '../benchmark';
import { scrape } from '../metrics';
import { printTable, printTargets, progress } from '../report';
import { elapsedMs, median } from '../statistics';

const TEAMS = 20;
const AT_ONCE = 20;
const MARK = { 'waypost.dev/mcp': '/mcp' };
/** Noise alone moves a ratio of CPU times this far. */
const SAME_COST = 1.25;
const LONG_WAIT = { timeoutMs: 600_000, everyMs: 250 };

type Change = 'add' | 'edit' | 'remove';
const CHANGES: Change[] = ['add', 'edit', 'remove'];
interface Figures {
  declaredS: number;
  listedS: number;
  changes: Record<Change, { cpuMs: number; seconds: number }>;
}

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  if (!hasKubernetes()) return progress('Skipped: it needs kube-apiserver and etcd');
  const sizes = quick ? [20, 200] : [200, 2000];
  const [cluster, server] = [await startKubernetes(), await startMcpServer()];
  const figures: Figures[] = [];
  try {
    for (const [at, size] of sizes.entries()) {
      await deploy(cluster, sizes[at - 1] ?? 0, size);
      figures.push(await measure(cluster, server, size, quick ? 3 : 15));
    }
  } finally {
    await Promise.all([cluster.close(), server.stop()]);
  }

  const [small, large] = figures as [Figures, Figures];
  printTable(
    'From the start of an embedded Waypost',
    figures.map(({ declaredS, listedS }, at) => ({
      Services: sizes[at]!,
      'declared, s': declaredS,
      'read and listed, s': listedS,
    })),
  );
  printTable(
    'A change to one Service, until the catalog shows it',
    CHANGES.flatMap((change) =>
      figures.map(({ changes }, at) => ({
        change,
        Services: sizes[at]!,
        s: changes[change].seconds,
        'CPU ms': changes[change].cpuMs,
      })),
    ),
  );
  printTargets([
    { measure: `seconds to declare ${sizes[1]}`, value: large.declaredS, atMost: 30 },
    ...CHANGES.flatMap((change) => [
      { measure: `seconds to ${change} one`, value: large.changes[change].seconds, atMost: 5 },
      {
        measure: `CPU to ${change} one, of that among ${sizes[0]}`,
        value: large.changes[change].cpuMs / small.changes[change].cpuMs,
        atMost: SAME_COST,
      },
    ]),
  ]);
}

async function deploy(cluster: TestKubernetes, from: number, to: number): Promise<void> {
  progress(`Creating ${to - from} Services`);
  for (let first = from; first < to; first += AT_ONCE) {
    const ids = Array.from(
      { length: AT_ONCE },
      (_, at) => `team-${at % TEAMS}/service-${first + at}`,
    );
    await Promise.all(ids.map((id) => cluster.createService(id, { annotations: MARK })));
  }
}

async function measure(
  cluster: TestKubernetes,
  server: McpTestServer,
  size: number,
  rounds: number,
): Promise<Figures> {
  progress(`Listing ${size} Services`);
  const { url, tokenFile, caFile } = cluster;
  const startedAt = performance.now();
  const waypost = await startWaypost({
    config: {
      // Probes and repeated reads of the others would count as the cost of a change.
      defaults: { health: false, every: '1h' },
      network: { connectTo: { '*.svc': server.origin } },
      providers: { kubernetes: { url, tokenFile, caFile, visibility: 'public' } },
    },
  });
  try {
    const secondsUntilAll = async (list: string): Promise<number> => {
      const total = async (): Promise<number> =>
        (await waypost.api<{ total: number }>('GET', `/${list}?limit=1`)).body.total;
      await eventually(async () => (await total()) >= size, LONG_WAIT);
      return (performance.now() - startedAt) / 1000;
    };
    const [declaredS, listedS] = [
      await secondsUntilAll('declarations'),
      await secondsUntilAll('services'),
    ];
    await waypost.settled(LONG_WAIT);
    return {
      declaredS,
      listedS,
      changes: await measureChanges(cluster, waypost, `one-of-${size}`, rounds),
    };
  } finally {
    await waypost.close();
  }
}

/** The CPU time is the whole process's, with its store and all that it does at rest meanwhile. */
async function measureChanges(
  cluster: TestKubernetes,
  waypost: Waypost,
  name: string,
  rounds: number,
): Promise<Figures['changes']> {
  const id = `team-0/${name}`;
  const card = async (): Promise<string> =>
    (await fetch(`${waypost.url}/agents/${name}/ai-card.json`)).text();
  const cpuMs = async (): Promise<number> =>
    (await scrape(waypost))('process_cpu_seconds_total') * 1000;
  const steps: Record<Change, [Record<string, string | null>, (card: string) => boolean]> = {
    add: [
      { ...MARK, 'waypost.dev/description': 'First words' },
      (text) => text.includes('First words'),
    ],
    edit: [{ 'waypost.dev/description': 'Other words' }, (text) => text.includes('Other words')],
    remove: [
      { 'waypost.dev/mcp': null, 'waypost.dev/description': null },
      (text) => !text.includes('words'),
    ],
  };
  await cluster.createService(id);

  const samples: { change: Change; cpuMs: number; seconds: number }[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const change of CHANGES) {
      const [annotations, isShown] = steps[change];
      const before = await cpuMs();
      const ms = await elapsedMs(async () => {
        await cluster.annotate(id, annotations);
        await eventually(async () => isShown(await card()), { everyMs: 100 });
      });
      // The catalog is compressed, and the index updated, after the card is served.
      await sleep(500);
      samples.push({ change, cpuMs: (await cpuMs()) - before, seconds: ms / 1000 });
    }
  }
  const middle = (change: Change): Figures['changes'][Change] => {
    const own = samples.filter((sample) => sample.change === change);
    return {
      cpuMs: median(own.map((each) => each.cpuMs)),
      seconds: median(own.map((each) => each.seconds)),
    };
  };
  return { add: middle('add'), edit: middle('edit'), remove: middle('remove') };
}
