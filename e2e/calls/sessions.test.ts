import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { eventually, startA2aAgent, startMcpServer } from '@waypost/testing';
import { bearer, MCP_CLIENTS, sseClient } from '../doors/clients';
import { ADMIN_TOKEN, useEstate } from '../gateway/estate';
import {
  bareServer,
  DIALECTS,
  MCP_HEADERS,
  READ_ONLY,
  rpc,
  sendJson,
  toolCall,
  useClients,
} from './helpers';

let release;
let aborted;
const tools = [
  { name: 'read', description: 'Reads it', ...READ_ONLY },
  {
    name: 'slow',
    ...READ_ONLY,
    async run(_input, { progress, signal }) {
      await progress(1);
      await new Promise((resolve) => signal.addEventListener('abort', (release = resolve)));
      aborted = signal.aborted;
      return 'done';
    },
  },
];

/** Takes the replica that its cookie names, or else one that does not know the session. */
async function startBalancer(speaks, { sticky }) {
  const replicas = [
    await startMcpServer({ speaks, tools }),
    await startMcpServer({ speaks, tools }),
  ];
  let turn = 0;
  const server = createServer((request, response) => {
    const { method, url: path, headers } = request;
    const session = headers['mcp-session-id'] as string;
    // By turns alone, a probe's requests in between could keep a session on its replica.
    const next = session ? Number(replicas[0].sessions.has(session)) : turn++ % 2;
    const at = Number(/replica=(\d)/.exec(headers.cookie ?? '')?.[1] ?? next);
    const sent = forward(
      { port: replicas[at].port, host: '127.0.0.1', method, path, headers },
      (answer) => {
        const cookies = sticky && {
          'set-cookie': [`replica=${at}; Expires=Wed, 01 Jan 2070 00:00:00 GMT`, 'other=1'],
        };
        response.writeHead(answer.statusCode, { ...answer.headers, ...cookies }).flushHeaders();
        answer.pipe(response);
      },
    );
    request.pipe(sent.on('error', () => response.destroy()));
    response.once('close', () => sent.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as any).port}`;
  const close = () => {
    server.close().closeAllConnections();
    return Promise.all(replicas.map((one) => one.stop()));
  };
  return { origin, endpoint: `${origin}/mcp`, close };
}

const servers: any = {};
let exact;
let ana, ben;
const estate = useEstate(async () => {
  for (const { speaks } of DIALECTS) servers[speaks] = await startMcpServer({ speaks, tools });
  servers.sticky = await startBalancer('sessions', { sticky: true });
  servers['sticky-sse'] = await startBalancer('sse', { sticky: true });
  servers.scattered = await startBalancer('sessions', { sticky: false });
  const services: any[] = Object.entries<any>(servers).map(([name, { endpoint: url }]) => ({
    name,
    health: false,
    mcp: { url, proxy: true },
  }));

  servers.agent = await startA2aAgent({
    card: { url: 'https://lb.example/sums/a2a', supportedInterfaces: undefined },
  });
  exact = bareServer(estate, 'https://exact.example/mcp', (response, body) => {
    const { id, method } = JSON.parse(body);
    const result = method === 'initialize' ? '{"protocolVersion":"2025-06-18"}' : EXACT_RESULT;
    sendJson(
      response,
      id === undefined ? '' : `{"jsonrpc":"2.0","id":${id},"result":${result}}`,
      id === undefined ? 202 : 200,
    );
  });
  estate.publisher.handle('https://slash.example/mcp', ({ headers }, response) =>
    response.writeHead(307, { location: `http://${headers['x-forwarded-host']}/mcp/` }).end(),
  );
  bareServer(estate, 'https://slash.example/mcp/', (response) =>
    sendJson(response, { reached: true }),
  );
  services.push(
    { name: 'sums', health: false, a2a: { url: servers.agent.origin, proxy: true } },
    {
      name: 'exact',
      health: false,
      mcp: { url: 'https://exact.example/mcp', tools: tools.slice(0, 1) },
    },
    {
      name: 'slash',
      health: false,
      mcp: { url: 'https://slash.example/mcp', proxy: true, tools: [] },
    },
  );
  return { servers: Object.values(servers), services, settings: { mcp: { call: true } } };
});
const EXACT_VALUES =
  '{"id":12345678901234567890,"zero":1.0,"nul":"a\\u0000\\ud800","__proto__":{"a":null}}';
const EXACT_RESULT = `{"content":[{"type":"new","odd":1}],"structuredContent":${EXACT_VALUES},"_meta":{"cost":1e400},"more":true}`;

const keep = useClients();
const door = (token?, version = 'v2') =>
  keep(MCP_CLIENTS[version](`${estate.gateway.url}/mcp`, token ? bearer(token) : {}));
const call = (client, service, tool = 'read', ...more) =>
  client.callTool({ name: 'call_tool', arguments: { service, tool } }, ...more);

beforeAll(async () => {
  ana = await estate.token('reader', ['a']);
  ben = await estate.token('reader', ['b']);
});

describe('call_tool', () => {
  it.each(DIALECTS)('costs a server of $speaks one request once warm', async ({ speaks }) => {
    const client = await door(ana);
    await call(client, speaks);
    servers[speaks].takeRequests();
    const results = await Promise.all([1, 2, 3].map(() => call(client, speaks)));
    expect(results.map(({ content }) => content[0].text)).toEqual(Array(3).fill('read: {}'));
    expect(servers[speaks].requests).toHaveLength(3);
  });

  it('shares no session between callers, and keeps none for an anonymous one', async () => {
    const server = servers.sessions;
    const sessionOf = async (token?) => {
      await call(await door(token), 'sessions');
      return server.takeRequests().findLast(({ method }) => method === 'POST').headers[
        'mcp-session-id'
      ];
    };
    const ids = [await sessionOf(ana), await sessionOf(ben), await sessionOf(), await sessionOf()];
    expect(new Set(ids).size).toBe(4);
    expect(await sessionOf(ana)).toBe(ids[0]);
    await eventually(() => expect([...server.sessions.keys()]).toEqual(ids.slice(0, 2)));
  });

  it.each(['sessions', 'sse'])(
    'opens another session when a server of %s has forgotten it, and runs the tool once',
    async (speaks) => {
      const client = await door(ana);
      await call(client, speaks);
      servers[speaks].sessions.clear();
      servers[speaks].calls.length = 0;
      expect((await call(client, speaks)).isError).toBeUndefined();
      expect(servers[speaks].calls).toHaveLength(1);
    },
  );

  it.each(DIALECTS)(
    'passes progress from a server of $speaks, and cancels there',
    async ({ speaks }) => {
      aborted = undefined;
      const cancel = new AbortController();
      const options = { signal: cancel.signal, onprogress: () => cancel.abort() };
      await expect(call(await door(ana), speaks, 'slow', options)).rejects.toThrow(/abort/i);
      await eventually(() => aborted);

      const finished = await call(await door(ana, 'v1'), speaks, 'slow', undefined, {
        onprogress: () => eventually(() => release()).catch(() => {}),
      });
      expect(finished.content[0].text).toBe('done');
    },
  );

  it.each([
    ['an object', EXACT_VALUES],
    ['JSON text', JSON.stringify(EXACT_VALUES)],
  ])('passes arguments given as %s, and the result, exactly', async (_form, input) => {
    const body = JSON.stringify(
      toolCall('call_tool', { service: 'exact', tool: 'read', arguments: 0 }),
    ).replace(':0}', `:${input}}`);
    const { text } = await estate.ask('POST', '/mcp', { body, headers: MCP_HEADERS });
    expect(exact.at(-1)).toContain(`"arguments":${EXACT_VALUES}`);
    expect(text).toContain(`"result":${EXACT_RESULT}`);
  });

  it.each([
    ['call_tool', { service: 'modern', tool: 'read', arguments: null }],
    ['call_tool', { service: 'modern', tool: 'read', arguments: '' }],
    ['call_tool', JSON.stringify({ service: 'modern', tool: 'read' })],
    ['search_services', { query: 'read', limit: '3', protocol: null }],
    [
      'route_need',
      {
        need: 'read',
        require: '{"protocol":"mcp"}',
        exclude: 'sse',
        per: 'Capability',
        explain: null,
      },
    ],
    ['route_need', { need: 'read', exclude: '["sse"]', require: { streaming: 'false' } }],
  ])('takes what a model sends to %s: %j', async (name, input) => {
    for (const body of [toolCall(name, input), [toolCall(name, input)]]) {
      const { text } = await estate.ask('POST', '/mcp', { body, headers: MCP_HEADERS });
      expect(text).toContain('"content"');
      expect(text).not.toContain('isError');
    }
  });

  it('answers a stateless client with the status 200', async () => {
    await call(await door(ana), 'modern');
    const { text } = await estate.ask('GET', '/metrics', { token: ADMIN_TOKEN });
    expect(text).not.toContain('route="/mcp",status="201"');
  });

  it.each(['[1]', '{"a":', 'read it'])('refuses %s as arguments', async (input) => {
    const result = await (
      await door()
    ).callTool({
      name: 'call_tool',
      arguments: { service: 'modern', tool: 'read', arguments: input },
    });
    expect(result).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('/arguments') }],
    });
  });
});

describe('a server behind a balancer', () => {
  it.each([
    ['sticky', MCP_CLIENTS.v1],
    ['sticky-sse', sseClient],
  ])('is read and called by its cookie: %s', async (name, connect) => {
    const client = await keep(connect(`${estate.gateway.url}/agents/${name}/mcp`));
    const own = await door(ana);
    for (let count = 0; count < 3; count++) {
      expect((await client.callTool({ name: 'read' })).content).toHaveLength(1);
      expect((await call(own, name)).isError).toBeUndefined();
    }
  });

  it('is told when its sessions are not sticky', async () => {
    const { problems } = await estate.admin.getDeclaration({ id: 'scattered' });
    const previewed = await estate.admin.preview({ body: { url: servers.scattered.endpoint } });
    for (const found of [problems, previewed.problems])
      expect(found).toContainEqual(
        expect.objectContaining({
          code: 'session-lost',
          message: expect.stringContaining('not sticky'),
        }),
      );
  });

  it("is reached at the path that answers, when its card names the balancer's", async () => {
    const message = {
      kind: 'message',
      messageId: '1',
      role: 'user',
      parts: [{ kind: 'text', text: '1+1' }],
    };
    await estate.ask('POST', '/agents/sums/a2a', { body: rpc('message/send', { message }) });
    expect(servers.agent.messages).toEqual(['1+1']);
  });

  it('is reached after a redirect that it builds from X-Forwarded-Host', async () => {
    const post = () => estate.ask('POST', '/agents/slash/mcp', { body: rpc('ping') });
    expect((await post()).headers.location).toBe('https://example.com/agents/slash/mcp');
    expect((await post()).json).toEqual({ reached: true });
  });
});
