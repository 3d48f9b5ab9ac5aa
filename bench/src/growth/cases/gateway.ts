import { once } from 'node:events';
import { connect } from 'node:net';
import type { Socket } from 'node:net';
import { freePort, startWaypost } from '@waypost/testing';
import type { Waypost } from '@waypost/testing';
import type { GrowthCase, Trial } from '../growth-case';

const CATALOG = '/.well-known/ai-catalog.json';

const get = (path: string, header = 'Accept: */*'): string =>
  `GET ${path} HTTP/1.1\r\nHost: example.com\r\n${header}\r\n\r\n`;
const times = <T>(count: number, make: (place: number) => T): T[] =>
  Array.from({ length: count }, (_, place) => make(place));

/** Resolves at the first byte of an answer. */
async function send(server: Waypost, bytes: string): Promise<Socket> {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  socket.write(bytes);
  await Promise.race([once(socket, 'data'), once(socket, 'close')]).catch(() => {});
  return socket;
}

async function sendEach(server: Waypost, requests: string[]): Promise<void> {
  const sockets = await Promise.all(requests.map((bytes) => send(server, bytes)));
  for (const socket of sockets) socket.destroy();
}

function onServer(
  run: (server: Waypost, size: number) => Promise<unknown>,
  before?: (server: Waypost, size: number) => Promise<unknown>,
): GrowthCase['prepare'] {
  return async (size): Promise<Trial> => {
    // Nothing listens there, but the proxy reads a request's headers before it finds that out.
    const mcp = { url: `http://127.0.0.1:${await freePort()}/mcp`, proxy: true, tools: [] };
    const server = await startWaypost({
      config: { services: [{ name: 'proxied', health: false, mcp }] },
    });
    await server.settled();
    await before?.(server, size);
    return { server, run: () => run(server, size), close: () => server.close() };
  };
}

export const cases: GrowthCase[] = [
  {
    input: 'Requests pipelined on a connection that is then dropped',
    controlledBy: 'anonymous',
    usual: 100,
    prepare: onServer((server, size) => sendEach(server, [get('/api/v1/services').repeat(size)])),
  },
  {
    input: 'Open connections',
    controlledBy: 'anonymous',
    usual: 100,
    prepare: onServer((server, size) =>
      sendEach(
        server,
        times(size, () => get(CATALOG)),
      ),
    ),
  },
  {
    input: 'Unknown tokens sent at once',
    controlledBy: 'anonymous',
    usual: 100,
    prepare: onServer((server, size) =>
      sendEach(
        server,
        times(size, (n) => get('/api/v1/me', `Authorization: Bearer wpt_${n}`)),
      ),
    ),
  },
  {
    input: 'Characters of a header that Waypost parses',
    controlledBy: 'anonymous',
    usual: 2000,
    prepare: onServer((server, size) => {
      const spaces = ' '.repeat(size);
      return sendEach(server, [
        get(CATALOG, `Accept-Encoding: a;${spaces}b`),
        get('/api/v1/me', `Authorization: Bearer${spaces}a`),
        get('/agents/proxied/mcp', `Connection: a${spaces}b`),
        get('/api/v1/services', `X-Forwarded-For: ${'1.,'.repeat(size)}`),
      ]);
    }),
  },
  {
    input: "One caller's API reads at once",
    controlledBy: 'signed-in',
    usual: 50,
    prepare: onServer((server, size) =>
      Promise.all(times(size, () => server.api('GET', '/changes'))),
    ),
  },
  {
    input: 'Large decisions behind one page',
    controlledBy: 'signed-in',
    usual: 30,
    prepare: onServer(
      (server) => server.api('GET', '/decisions?limit=1000'),
      async (server, size) => {
        const body = { need: 'refund', exclude: times(500, (n) => `${n}`.padEnd(150, 'x')) };
        for (let made = 0; made < size; made++) await server.api('POST', '/route', { body });
      },
    ),
  },
];
