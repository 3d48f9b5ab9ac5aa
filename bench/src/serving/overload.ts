import { once } from 'node:events';
import { request } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { startWaypost } from '@waypost/testing';
import type { Waypost } from '@waypost/testing';
import type { BenchmarkOptions } from '../benchmark';
import { residentMegabytes } from '../metrics';
import { printTable, progress } from '../report';
import type { Cell } from '../report';
import { elapsedMs, median } from '../statistics';
import { CATALOG_PATH, hasWrk, hostedServices, WAIT_OPTIONS } from './fixtures';
import { loadDuring } from './wrk';

const REQUEST = { need: 'find overdue invoice by contract' };
const CONNECTIONS = 900;

/** Floods routing, and watches what a bystander gets and what memory does. */
export async function run({ quick }: BenchmarkOptions): Promise<void> {
  if (!hasWrk()) return;
  const waypost = await startWaypost({ config: { services: hostedServices(quick ? 200 : 2000) } });
  try {
    await waypost.settled(WAIT_OPTIONS);
    const rows = [];
    // The last flood repeats one, to show whether memory still grows.
    for (const token of [null, waypost.adminToken, waypost.adminToken]) {
      rows.push(await flood(waypost, token, quick ? 3000 : 20_000));
    }
    printTable(`Routing under ${CONNECTIONS} connections at once`, rows);
  } finally {
    await waypost.close();
  }
}

async function flood(
  waypost: Waypost,
  token: string | null,
  durationMs: number,
): Promise<Record<string, Cell>> {
  const callers = token ? 'signed in' : 'anonymous';
  progress(`Flooding as ${callers} callers`);
  const memory = [await residentMegabytes(waypost)];
  const catalogMs: number[] = [];

  const watch = async (): Promise<void> => {
    for (const end = Date.now() + durationMs; Date.now() < end;) {
      catalogMs.push(await elapsedMs(() => askAsNewcomer(waypost.url + CATALOG_PATH)));
      memory.push(await residentMegabytes(waypost));
      await sleep(100);
    }
  };
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const load = {
    url: `${waypost.url}/api/v1/route`,
    body: JSON.stringify(REQUEST),
    headers,
    connections: CONNECTIONS,
    listsRefusals: true,
  };
  const outcome = await loadDuring(load, watch);

  const shed = outcome.refusals / outcome.answers;
  return {
    callers,
    'served/s': outcome.perSecond * (1 - shed),
    'shed/s': outcome.perSecond * shed,
    'shed as': outcome.refusalKinds.join('; '),
    'p99 ms': outcome.p99Ms,
    unanswered: outcome.failures,
    'catalog, new connection: p50 ms': median(catalogMs),
    'at worst': Math.max(...catalogMs),
    'MB before': memory[0] ?? 0,
    'MB at most': Math.max(...memory),
  };
}

/** On a connection of its own, as a health check comes. */
async function askAsNewcomer(url: string): Promise<void> {
  const asking = request(url, { method: 'HEAD', agent: false }).end();
  const [answer] = (await once(asking, 'response')) as [IncomingMessage];
  if (answer.resume().statusCode !== 200) throw new Error(`${url} answered ${answer.statusCode}`);
}
