import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Child, eventually, freePort, startWaypost } from '@waypost/testing';
import type { Waypost } from '@waypost/testing';
import { Agent, request } from 'undici';
import type { BenchmarkOptions } from '../benchmark';
import { printTable, printTargets, progress } from '../report';
import { hasWrk } from '../serving/fixtures';
import { loadDuring } from '../serving/wrk';
import type { Outcome } from '../serving/wrk';
import { elapsedMs, median } from '../statistics';
import { startBackend } from './backend';
import type { Backend } from './backend';

const STREAMS = 1000;
const WARM_UP_MS = 6000;
const CALL = {
  headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
  body: '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"echo","arguments":{}}}',
  connections: 32,
};

export async function run({ quick }: BenchmarkOptions): Promise<void> {
  if (!hasWrk()) return;
  const backend = await startBackend();
  const mcp = { url: `${backend.origin}/mcp`, proxy: true, tools: [] };
  const governed = {
    name: 'governed',
    health: false,
    access: { call: ['bench'], callsPerMinute: 1_000_000_000 },
    mcp: { ...mcp, tools: [{ name: 'echo' }], expose: ['ech*', '!drop'] },
  };
  const waypost = await startWaypost({
    config: {
      services: [{ name: 'echo', health: false, mcp }, governed],
    },
  });
  const port = await freePort();
  const script = fileURLToPath(new URL('bare-proxy.ts', import.meta.url));
  const bare = new Child(process.execPath, [
    ...process.execArgv,
    script,
    `${port}`,
    backend.origin,
  ]);
  try {
    const bareUrl = `http://127.0.0.1:${port}/mcp`;
    await bare.started(() =>
      fetch(bareUrl, { method: 'POST' }).then(
        ({ ok }) => ok,
        () => false,
      ),
    );
    await waypost.settled();
    const url = `${waypost.url}/agents/echo/mcp`;
    const body = { name: 'bench', role: 'reader', teams: ['bench'] };
    const { token } = (await waypost.api<{ token: string }>('POST', '/tokens', { body })).body;
    const [plain = 0, withRules = 0, theirs = 0] = await compareRates(
      [
        { proxy: 'Waypost, anonymous and without rules', url },
        {
          proxy: 'Waypost, signed in and with rules',
          url: `${waypost.url}/agents/governed/mcp`,
          token,
        },
        { proxy: 'Fastify reply-from', url: bareUrl, token },
      ],
      quick,
    );
    const held = await holdStreams(waypost, url, backend, quick ? 1000 : 30_000);
    printTargets([
      { measure: 'share of a bare reply-from proxy', value: plain / theirs, atLeast: 0.8 },
      { measure: 'the same, with access and expose', value: withRules / theirs, atLeast: 0.8 },
      { measure: 'open streams held', value: held, atLeast: STREAMS },
    ]);
  } finally {
    await Promise.all([waypost.close(), bare.end('SIGKILL')]);
    backend.close();
  }
}

/** They take turns, so that a slow spell of the machine falls on all. The first turn warms up. */
async function compareRates(
  proxies: { proxy: string; url: string; token?: string }[],
  quick: boolean,
): Promise<number[]> {
  const contenders = proxies.map((proxy) => ({ ...proxy, turns: [] as Outcome[] }));
  for (let round = 0; round <= (quick ? 3 : 9); round++) {
    progress(`Calls, round ${round}`);
    for (const contender of contenders) {
      const turnMs = round === 0 ? WARM_UP_MS : quick ? 1500 : 3000;
      const { url, token } = contender;
      const headers = { ...CALL.headers, ...(token && { authorization: `Bearer ${token}` }) };
      const outcome = await loadDuring({ ...CALL, url, headers }, () => sleep(turnMs));
      if (outcome.refusals > 0)
        throw new Error(`${contender.proxy} failed ${outcome.refusals} calls`);
      if (round > 0) contender.turns.push(outcome);
    }
  }
  const rows = contenders.map(({ proxy, turns }) => ({
    proxy,
    'calls a second': median(turns.map(({ perSecond }) => perSecond)),
    'p50 ms': median(turns.map(({ p50Ms }) => p50Ms)),
    'p99 ms': median(turns.map(({ p99Ms }) => p99Ms)),
  }));
  printTable('Proxied tool calls (embedded, default logging and metrics)', rows);
  return rows.map((row) => row['calls a second']);
}

/** Gives how many streams, after lying idle, still carried an event. */
async function holdStreams(
  waypost: Waypost,
  url: string,
  backend: Backend,
  idleMs: number,
): Promise<number> {
  progress(`Holding ${STREAMS} streams`);
  const dispatcher = new Agent({ bodyTimeout: 0 });
  const streams = await Promise.all(
    Array.from({ length: STREAMS }, () => request(url, { dispatcher })),
  );
  await sleep(idleMs);

  let held = 0;
  const eventMs = await elapsedMs(async () => {
    const signal = AbortSignal.timeout(30_000);
    const events = streams.map(({ body }) =>
      once(
        body.on('error', () => {}),
        'data',
      ),
    );
    for (const stream of backend.streams) stream.write('data: {}\n\n');
    await Promise.race([
      Promise.allSettled(events.map((event) => event.then(() => held++))),
      once(signal, 'abort'),
    ]);
  });
  const cutMs = await elapsedMs(async () => {
    await waypost.api('POST', '/services/echo/quarantine');
    await eventually(() => backend.streams.size === 0, { everyMs: 5 });
  });
  await dispatcher.destroy();
  printTable('Open streams', [
    {
      held,
      'idle s': idleMs / 1000,
      'an event on all, ms': eventMs,
      'all cut by a quarantine, ms': cutMs,
    },
  ]);
  return held;
}
