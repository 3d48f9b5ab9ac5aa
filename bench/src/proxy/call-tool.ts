import { startMcpServer, startWaypost } from '@waypost/testing';
import type { McpTestServer, Waypost } from '@waypost/testing';
import { request } from 'undici';
import type { BenchmarkOptions } from '../benchmark';
import { scrape } from '../metrics';
import { printTable, printTargets, progress } from '../report';
import { median, timeEach } from '../statistics';

const SERVERS = 50;
const TOOLS_EACH = 10;
const ROUNDS = 5;
const TOOL = { name: 'echo', description: 'Repeats it', annotations: { readOnlyHint: true } };

type Call = (at: number) => Promise<void>;
type Figures = Record<'CPU ms' | 'upstream requests' | 'p50 ms', number>;

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  const tools = Array.from({ length: TOOLS_EACH }, (_, at) =>
    at === 0 ? TOOL : { ...TOOL, name: `echo_${at}` },
  );
  const servers = await Promise.all(
    Array.from({ length: SERVERS }, (_, at) =>
      startMcpServer({ speaks: at % 2 ? 'sessions' : 'both', tools }),
    ),
  );
  // Reads and probes would count among the upstream's requests.
  const services = servers.map(({ endpoint: url }, at) => ({
    name: `server-${at}`,
    health: false,
    every: '1h',
    mcp: { url },
  }));
  const toolsets = [{ name: 'all', tools: services.map(({ name }) => `${name}/*`) }];
  const waypost = await startWaypost({ config: { mcp: { call: true }, services, toolsets } });
  try {
    await waypost.settled();
    const body = { name: 'bench', role: 'reader' };
    const { token } = (await waypost.api<{ token: string }>('POST', '/tokens', { body })).body;
    const toolset = `${waypost.url}/toolsets/all/mcp`;
    const direct: Call = (at) =>
      ask(`${waypost.url}/mcp`, token, 'tools/call', {
        name: 'call_tool',
        arguments: { service: `server-${at % SERVERS}`, tool: 'echo', arguments: { at } },
      });
    const inToolset: Call = (at) =>
      ask(toolset, token, 'tools/call', { name: `server-${at % SERVERS}_echo`, arguments: { at } });
    const list: Call = () =>
      ask(toolset, token, 'tools/list', {}, `server-${SERVERS - 1}_echo_${TOOLS_EACH - 1}`);

    const [ofDirect, ofToolset] = await compare(
      waypost,
      servers,
      [direct, inToolset],
      quick ? 300 : 1000,
    );
    const [ofList] = await compare(waypost, servers, [list], 50);
    printTable(`Requests for ${SERVERS} servers of ${TOOLS_EACH} tools, one at a time (embedded)`, [
      { request: 'call_tool', ...ofDirect! },
      { request: 'A call through a toolset', ...ofToolset! },
      { request: "The toolset's list", ...ofList! },
    ]);
    printTargets([
      { measure: 'upstream requests for a call', value: ofDirect!['upstream requests'], atMost: 1 },
      { measure: 'CPU ms for a call', value: ofDirect!['CPU ms'], atMost: 3 },
      {
        measure: "a toolset's call, in calls of call_tool",
        value: ofToolset!['CPU ms'] / ofDirect!['CPU ms'],
        atMost: 1,
      },
      { measure: 'upstream requests for a list', value: ofList!['upstream requests'], atMost: 0 },
    ]);
  } finally {
    await Promise.all([waypost.close(), ...servers.map((server) => server.stop())]);
  }
}

async function ask(
  url: string,
  token: string,
  method: string,
  params: object,
  expected = 'echo: ',
): Promise<void> {
  const { body } = await request(url, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
  });
  const answer = await body.text();
  if (!answer.includes(expected)) throw new Error(`A request failed: ${answer}`);
}

/** They take turns, so that a slow spell of the machine falls on all. The first half of the turns warms up. */
async function compare(
  waypost: Waypost,
  servers: McpTestServer[],
  calls: Call[],
  count: number,
): Promise<Figures[]> {
  const turns = calls.map((): Figures[] => []);
  for (let round = 0; round < 2 * ROUNDS; round++) {
    progress(`Round ${round}`);
    for (const [at, call] of calls.entries())
      turns[at]?.push(await measure(waypost, servers, call, count));
  }
  return turns.map((all) => {
    const middle = (figure: keyof Figures): number =>
      median(all.slice(ROUNDS).map((turn) => turn[figure]));
    return {
      'CPU ms': middle('CPU ms'),
      'upstream requests': middle('upstream requests'),
      'p50 ms': middle('p50 ms'),
    };
  });
}

/** The CPU time is the whole process's, with its store and all that it does at rest. */
async function measure(
  waypost: Waypost,
  servers: McpTestServer[],
  call: Call,
  count: number,
): Promise<Figures> {
  const cpuMs = async (): Promise<number> =>
    (await scrape(waypost))('process_cpu_seconds_total') * 1000;
  const takeRequests = (): number => servers.flatMap((server) => server.takeRequests()).length;
  takeRequests();
  const before = await cpuMs();
  const times = await timeEach(
    Array.from({ length: count }, (_, at) => at),
    call,
  );
  return {
    'CPU ms': ((await cpuMs()) - before) / count,
    'upstream requests': takeRequests() / count,
    'p50 ms': median(times),
  };
}
