import { setTimeout as sleep } from 'node:timers/promises';
import { startMcpServer, startWaypost } from '@waypost/testing';
import type { McpTestServer, Waypost } from '@waypost/testing';
import { request } from 'undici';
import type { BenchmarkOptions } from '../benchmark';
import { scrape } from '../metrics';
import { printTable, printTargets, progress } from '../report';
import { median, timeEach } from '../statistics';

const SERVERS = 50;
const TOOL = { name: 'echo', description: 'Repeats it', annotations: { readOnlyHint: true } };

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  const servers = await Promise.all(
    Array.from({ length: SERVERS }, (_, at) =>
      startMcpServer({ speaks: at % 2 ? 'sessions' : 'both', tools: [TOOL] }),
    ),
  );
  // Reads and probes would count among the upstream's requests.
  const services = servers.map(({ endpoint: url }, at) => ({
    name: `server-${at}`,
    health: false,
    every: '1h',
    mcp: { url },
  }));
  const waypost = await startWaypost({
    config: { mcp: { call: true }, services },
    env: { WAYPOST_MODEL: 'off' },
  });
  try {
    await waypost.settled();
    const body = { name: 'bench', role: 'reader' };
    const { token } = (await waypost.api<{ token: string }>('POST', '/tokens', { body })).body;
    const call = (at: number): Promise<void> =>
      callTool(`${waypost.url}/mcp`, token, 'call_tool', {
        service: `server-${at % SERVERS}`,
        tool: 'echo',
        arguments: { at },
      });
    const figures = await measure(waypost, servers, call, quick ? 1000 : 5000);
    printTable(`Calls to ${SERVERS} servers, one at a time (embedded)`, [
      { through: 'call_tool', ...figures },
    ]);
    printTargets([
      { measure: 'upstream requests for a call', value: figures['upstream requests'], atMost: 1 },
      { measure: 'CPU ms for a call', value: figures['CPU ms'], atMost: 3 },
    ]);
  } finally {
    await Promise.all([waypost.close(), ...servers.map((server) => server.stop())]);
  }
}

async function callTool(url: string, token: string, name: string, input: object): Promise<void> {
  const { body } = await request(url, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name, arguments: input },
    }),
  });
  const answer = await body.text();
  if (!answer.includes('echo: ')) throw new Error(`A call failed: ${answer}`);
}

/** The CPU time is the whole process's, with its store and all that it does at rest. */
async function measure(
  waypost: Waypost,
  servers: McpTestServer[],
  call: (at: number) => Promise<void>,
  count: number,
): Promise<Record<'CPU ms' | 'upstream requests' | 'p50 ms', number>> {
  const cpuMs = async (): Promise<number> =>
    (await scrape(waypost))('process_cpu_seconds_total') * 1000;
  const takeRequests = (): number => servers.flatMap((server) => server.takeRequests()).length;
  const turns = Array.from({ length: count }, (_, at) => at);
  progress('Warming up');
  await timeEach(turns, call);
  await sleep(1000);
  takeRequests();
  const before = await cpuMs();
  const times = await timeEach(turns, call);
  return {
    'CPU ms': ((await cpuMs()) - before) / count,
    'upstream requests': takeRequests() / count,
    'p50 ms': median(times),
  };
}
