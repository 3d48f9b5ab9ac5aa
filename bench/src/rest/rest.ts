import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import type { Decision } from '@waypost/model';
import { eventually, startMcpServer, startWaypost } from '@waypost/testing';
import type { McpTestServer, Waypost } from '@waypost/testing';
import type { BenchmarkOptions } from '../benchmark';
import { peakMegabytesOf, residentMegabytes, scrape } from '../metrics';
import { printTable, printTargets, progress } from '../report';

const SERVERS = 50;
const TOOLS_EACH = 10;

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  const servers = await Promise.all(
    Array.from({ length: SERVERS }, (_, at) =>
      startMcpServer({ speaks: at % 2 ? 'sessions' : 'both', tools: toolsOf(at) }),
    ),
  );
  const services = servers.map(({ endpoint: url }, at) => ({ name: `server-${at}`, mcp: { url } }));
  const waypost = await startWaypost({ config: { services } });
  try {
    await waypost.settled();
    progress('Letting the start pass');
    await sleep(quick ? 15 * SECOND_MS : MINUTE_MS);
    progress('Measuring');
    // Each minute holds one repeated read of every service, and six probes.
    const rest = await measureRest(waypost, servers, quick ? 1 : 3);
    const peakMb = peakMegabytesOf(waypost.process('gateway').pid);
    const outAfterS = await secondsUntilOutOfRouting(waypost, servers[0]!);
    printTable(`An embedded server at rest on its first start, with ${SERVERS} MCP servers`, [
      {
        'CPU s a minute': rest.cpuS,
        'requests a minute': rest.requests,
        'resident MB': rest.residentMb,
        'peak MB': peakMb,
        'dead service out of routing, s': outAfterS,
      },
    ]);
    printTargets([
      { measure: 'CPU seconds a minute', value: rest.cpuS, atMost: 2 },
      { measure: 'peak MB', value: peakMb || rest.residentMb, atMost: 400 },
      { measure: 'seconds until a dead service is out of routing', value: outAfterS, atMost: 30 },
    ]);
  } finally {
    await Promise.all([waypost.close(), ...servers.map((server) => server.stop())]);
  }
}

function toolsOf(server: number): { name: string; description: string }[] {
  return Array.from({ length: TOOLS_EACH }, (_, at) => ({
    name: `lookup_${at}`,
    description: `Looks up a record of kind ${at} in archive${server}`,
  }));
}

/** The memory is the most of ten samples. */
async function measureRest(
  waypost: Waypost,
  servers: McpTestServer[],
  minutes: number,
): Promise<{ cpuS: number; requests: number; residentMb: number }> {
  const cpuS = async (): Promise<number> => (await scrape(waypost))('process_cpu_seconds_total');
  const takeRequests = (): number => servers.flatMap((server) => server.takeRequests()).length;
  takeRequests();
  const before = await cpuS();
  let residentMb = 0;
  for (let sample = 0; sample < 10; sample++) {
    await sleep((minutes * MINUTE_MS) / 10);
    residentMb = Math.max(residentMb, await residentMegabytes(waypost));
  }
  return {
    cpuS: ((await cpuS()) - before) / minutes,
    requests: takeRequests() / minutes,
    residentMb,
  };
}

/** The worst case: the server dies just after it has answered a probe. */
async function secondsUntilOutOfRouting(waypost: Waypost, server: McpTestServer): Promise<number> {
  const wait = { timeoutMs: 2 * MINUTE_MS };
  server.takeRequests();
  await eventually(() => {
    if (server.takeRequests().length === 0) throw new Error('No probe has come');
  }, wait);
  await sleep(SECOND_MS / 4);
  await server.stop();
  const diedAt = performance.now();
  await eventually(async () => {
    const { body } = await waypost.api<Decision>('POST', '/route', { body: { need: 'archive0' } });
    if (body.candidates.some(({ identifier }) => identifier.endsWith(':server-0')))
      throw new Error('It is still routed to');
  }, wait);
  return (performance.now() - diedAt) / SECOND_MS;
}
