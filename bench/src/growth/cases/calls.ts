import { exposureTest } from '@waypost/model';
import { startPublisher, startWaypost } from '@waypost/testing';
import type { GrowthCase, Trial } from '../growth-case';

const times = <T>(count: number, make: (place: number) => T): T[] =>
  Array.from({ length: count }, (_, place) => make(place));
const message = (members: object): string => JSON.stringify({ jsonrpc: '2.0', id: 1, ...members });
const call = (input: unknown): string =>
  message({ method: 'tools/call', params: { name: 'read', arguments: input } });

/** One request to a proxied server that has `expose`, and its answer. */
function exchange(
  make: (size: number) => { body?: string; answer?: string; type?: string },
): GrowthCase['prepare'] {
  return async (size): Promise<Trial> => {
    const {
      body = call({}),
      answer = message({ result: {} }),
      type = 'application/json',
    } = make(size);
    const upstream = await startPublisher();
    upstream.handle('/mcp', (request, response) =>
      request
        .resume()
        .once('end', () => response.writeHead(200, { 'content-type': type }).end(answer)),
    );
    const mcp = { url: `${upstream.origin}/mcp`, proxy: true, tools: [], expose: ['read*'] };
    const server = await startWaypost({
      config: { services: [{ name: 'guarded', health: false, mcp }] },
    });
    await server.settled();
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
    return {
      server,
      run: async () => (await fetch(`${server.url}/agents/guarded/mcp`, request)).text(),
      close: () => Promise.all([server.close(), upstream.stop()]),
    };
  };
}

export const cases: GrowthCase[] = [
  {
    input: 'Values in the arguments of a checked call',
    controlledBy: 'anonymous',
    usual: 100_000,
    prepare: exchange((size) => ({ body: call({ list: times(size, () => ({ a: [] })) }) })),
  },
  {
    input: 'Tools in a list that is filtered',
    controlledBy: 'team',
    usual: 2000,
    prepare: exchange((size) => ({
      answer: message({ result: { tools: times(size, (at) => ({ name: `read_${at}` })) } }),
    })),
  },
  {
    input: 'Events in a checked stream',
    controlledBy: 'team',
    usual: 5000,
    prepare: exchange((size) => ({
      type: 'text/event-stream',
      answer: `data: ${message({ method: 'ping' })}\n\n`.repeat(size),
    })),
  },
  {
    input: 'Patterns in expose, for 1,000 tools',
    controlledBy: 'team',
    usual: 5,
    prepare(size) {
      const expose = times(size, (at) => `*aaaaaaab${at}*`);
      return { run: () => times(1000, () => 'a'.repeat(200)).filter(exposureTest(expose)) };
    },
  },
];
