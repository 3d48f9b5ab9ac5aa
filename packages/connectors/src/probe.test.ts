import { useTestResources } from '@waypost/outbound/testing';
import {
  eventually,
  startA2aAgent,
  startIssuer,
  startMcpServer,
  startPublisher,
} from '@waypost/testing';
import { probe } from './probe';

const resources = useTestResources();

async function health(protocol: string, endpoint: string, target = {}, options = {}) {
  const access = {
    outbound: resources.outbound(),
    namedBy: 'operator',
    namedUrl: endpoint,
  } as const;
  const result = await probe(
    { protocol, endpoint, ...target },
    { ...access, timeoutMs: 30_000, ...options },
  );
  return result.state;
}

it.each(['both', 'sessions', 'modern', 'sse'] as const)(
  'finds an MCP server up that speaks %s, and leaves no session',
  async (speaks) => {
    const server = await resources.started(startMcpServer({ speaks }));
    expect(await health('mcp', server.endpoint)).toBe('up');
    expect(await health('mcp', server.endpoint, { protocolVersions: ['2026-07-28'] })).toBe('up');
    await eventually(() => server.sessions.size === 0);
    expect(server.calls).toEqual([]);
  },
);

it('needs one request for a server on the stateless revision', async () => {
  const server = await resources.started(startMcpServer());
  await health('mcp', server.endpoint, { protocolVersions: ['2026-07-28'] });
  expect(server.requests).toHaveLength(1);
});

it.each([
  ['/a2a', 'JSONRPC', '1.0'],
  ['/a2a', 'JSONRPC', '0.3'],
  ['/rest', 'HTTP+JSON', '1.0'],
  ['/rest', 'HTTP+JSON', '0.3'],
])('finds an agent up at %s (%s %s) without messaging it', async (path, transport, version) => {
  const agent = await resources.started(startA2aAgent());
  const target = { transport, protocolVersions: [version] };
  expect(await health('a2a', agent.origin + path, target)).toBe('up');
  expect(agent.messages).toEqual([]);
});

describe.each(['a2a', 'mcp'])('an %s endpoint', (protocol) => {
  it.each([
    [{ status: 401 }, 'needs-auth'],
    [{ status: 403 }, 'needs-auth'],
    [{ status: 429 }, 'up'],
    [{ status: 500 }, 'down'],
    [{ status: 503 }, 'down'],
    [{ status: 404 }, 'wrong-protocol'],
    [{ status: 200, body: '<html>Welcome</html>' }, 'wrong-protocol'],
    [
      { status: 200, body: '{}', headers: { 'content-type': 'application/json' } },
      'wrong-protocol',
    ],
    ['reset', 'down'],
  ] as const)('that answers %j is %s', async (fault, state) => {
    const site = await resources.started(startPublisher());
    site.fault('*', fault);
    expect(await health(protocol, site.origin)).toBe(state);
  });

  it('is down when it hangs or has stopped', async () => {
    const site = await resources.started(startPublisher());
    site.fault('*', 'hang');
    expect(await health(protocol, site.origin, {}, { timeoutMs: 100 })).toBe('down');
    await site.stop();
    expect(await health(protocol, site.origin)).toBe('down');
  });

  it('is unknown when Waypost may not go there', async () => {
    const site = await resources.started(startPublisher());
    expect(await health(protocol, site.origin, {}, { namedBy: 'caller' })).toBe('unknown');
    expect(site.requests).toEqual([]);
  });
});

it('does not take an agent for an MCP server', async () => {
  const agent = await resources.started(startA2aAgent());
  expect(await health('mcp', agent.endpoint)).toBe('wrong-protocol');
});

it('gives unknown for a transport that it cannot speak', async () => {
  expect(await health('a2a', 'https://a.example', { transport: 'GRPC' })).toBe('unknown');
});

it('probes a protected server with readWith', async () => {
  const issuer = await resources.started(startIssuer({ clients: { waypost: 's3cret' } }));
  const server = await resources.started(startMcpServer({ protection: { token: issuer.accepts } }));
  const oauth = { issuer: issuer.origin, clientId: 'waypost', clientSecret: 's3cret' };
  expect(await health('mcp', server.endpoint)).toBe('needs-auth');
  expect(await health('mcp', server.endpoint, {}, { readWith: { oauth } })).toBe('up');
});
