import { useTestResources } from '@waypost/outbound/testing';
import { eventually, startA2aAgent, startMcpServer } from '@waypost/testing';
import { CONNECTORS } from './connectors';

const resources = useTestResources();

function optionsFor(url: string) {
  const { fetch } = resources.outbound().clientFor({ namedBy: 'operator', url });
  return { fetch, version: '1.2.3', timeoutMs: 30_000 };
}

describe('a tool call', () => {
  it.each(['sessions', 'modern', 'sse'] as const)(
    'reaches a server that speaks %s once, and leaves no session',
    async (speaks) => {
      const server = await resources.started(startMcpServer({ speaks }));
      const { endpoint } = server;
      const call = { name: 'echo', arguments: { word: 'hi' } };
      const result = await CONNECTORS.mcp.call({ endpoint }, call, optionsFor(endpoint));
      expect(JSON.stringify(result.content)).toContain('hi');
      expect(server.calls).toHaveLength(1);
      await eventually(() => server.sessions.size === 0);
    },
  );
});

it.each(['1.0', '0.3'])('messages an agent on A2A %s', async (version) => {
  const agent = await resources.started(startA2aAgent());
  const { endpoint } = agent;
  const iface: any = {
    endpoint,
    transport: 'JSONRPC',
    protocolVersions: [version],
    features: {},
    alternates: [],
  };
  const events = [];
  for await (const event of CONNECTORS.a2a.call(
    { iface, endpoint },
    { text: 'hello' },
    optionsFor(endpoint),
  ))
    events.push(event);
  expect(events).toHaveLength(1);
  expect(agent.messages).toEqual(['hello']);
});
