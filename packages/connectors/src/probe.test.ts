import { json } from 'node:stream/consumers';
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

describe('an MCP server with ways of its own', () => {
  const GREETING = {
    protocolVersion: '2025-06-18',
    capabilities: {},
    serverInfo: { name: 'odd', version: '1' },
  };
  const answerTo = ({ id }, result: object = GREETING) => ({ jsonrpc: '2.0', id, result });
  const send = (response, answer, headers = {}) =>
    response
      .writeHead(200, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify(answer));

  /** Gives its health, and the requests that it got. */
  async function probed(onInitialize, onOther: any = (response) => response.writeHead(202).end()) {
    const site = await resources.started(startPublisher());
    site.handle(`${site.origin}/mcp`, async (request, response) => {
      const message: any = request.method === 'POST' && (await json(request));
      if (message?.method === 'initialize') onInitialize(response, message);
      else if (message && (!message.method || message.id === undefined)) onOther(response, request);
      else response.writeHead(request.method === 'DELETE' ? 200 : 405).end();
    });
    return { state: await health('mcp', `${site.origin}/mcp`), requests: site.requests };
  }

  it.each([
    ['up', 'gives the id back as text', ({ id }) => answerTo({ id: String(id) })],
    ['up', 'answers with an array', (asked) => [answerTo(asked)]],
    [
      'wrong-protocol',
      'names no capabilities',
      (asked) => answerTo(asked, { protocolVersion: '2025-06-18' }),
    ],
    [
      'wrong-protocol',
      'has an unknown revision',
      (asked) => answerTo(asked, { ...GREETING, protocolVersion: '2023-01-01' }),
    ],
  ])('is %s, as for the SDK, when it %s', async (expected, _, answer) => {
    expect((await probed((response, asked) => send(response, answer(asked)))).state).toBe(expected);
  });

  it('is up when it has no session, but wants its cookie back', async () => {
    const { state } = await probed(
      (response, asked) => send(response, answerTo(asked), { 'set-cookie': 'replica=2' }),
      (response, { headers }) => response.writeHead(headers.cookie ? 202 : 400).end(),
    );
    expect(state).toBe('up');
  });

  it('needs auth, however long its refusal is', async () => {
    const { state } = await probed((response) => response.writeHead(401).end('x'.repeat(2e6)));
    expect(state).toBe('needs-auth');
  });

  it('is told to end a session that it names late', async () => {
    const { requests } = await probed(
      (response, asked) => send(response, answerTo(asked)),
      (response) => response.writeHead(202, { 'mcp-session-id': 'late' }).end(),
    );
    expect(requests.at(-1).headers['mcp-session-id']).toBe('late');
  });

  it.each([GREETING, {}])('gets few replies to a flood of pings', async (greeting) => {
    const pings = Array.from({ length: 1000 }, (_, id) => ({ jsonrpc: '2.0', id, method: 'ping' }));
    const { requests } = await probed((response, asked) => {
      const events = [...pings, answerTo(asked, greeting)];
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
    });
    expect(requests.length).toBeLessThan(200);
  });
});
