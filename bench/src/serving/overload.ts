import { startWaypost } from '@waypost/testing';
import type { Waypost } from '@waypost/testing';
import type { BenchmarkOptions } from '../benchmark';
import { printTable, progress } from '../report';
import type { Cell } from '../report';
import { CATALOG_PATH, hasWrk, hostedServices, PATIENCE, residentMegabytes } from './estate';
import { loadDuring } from './wrk';

const REQUEST = { need: 'find overdue invoice by contract' };
const CONNECTIONS = 900;

/** Floods routing, and watches what a bystander gets and what memory does. */
export async function run({ quick }: BenchmarkOptions): Promise<void> {
  if (!hasWrk()) return;
  const waypost = await startWaypost({ config: { services: hostedServices(quick ? 200 : 2000) } });
  try {
    await waypost.settled(PATIENCE);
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
  const refusals = new Set<string>();
  let catalogErrors = 0;

  const watch = async (): Promise<void> => {
    for (const end = Date.now() + durationMs; Date.now() < end;) {
      const { status, headers } = await waypost.api('POST', '/route', { body: REQUEST, token });
      if (status !== 200)
        refusals.add(`${status}, Retry-After ${headers.get('retry-after') ?? 'MISSING'}`);
      if (!(await fetch(waypost.url + CATALOG_PATH, { method: 'HEAD' })).ok) catalogErrors++;
      memory.push(await residentMegabytes(waypost));
    }
  };
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const load = {
    url: `${waypost.url}/api/v1/route`,
    body: JSON.stringify(REQUEST),
    headers,
    connections: CONNECTIONS,
  };
  const outcome = await loadDuring(load, watch);

  const shed = outcome.refusals / outcome.answers;
  return {
    callers,
    'served/s': outcome.perSecond * (1 - shed),
    'shed/s': outcome.perSecond * shed,
    'shed as': [...refusals].join('; '),
    'p99 ms': outcome.p99Ms,
    unanswered: outcome.failures,
    'catalog errors': catalogErrors,
    'MB before': memory[0] ?? 0,
    'MB at most': Math.max(...memory),
  };
}
