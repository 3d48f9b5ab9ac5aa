import { gzipSync } from 'node:zlib';
import { eventually, startA2aAgent, startMcpServer } from '@waypost/testing';
import { bearer, MCP_CLIENTS } from '../doors/clients';
import { ADMIN_TOKEN, useEstate } from '../gateway/estate';
import {
  bareServer,
  DIALECTS,
  MCP_HEADERS,
  READ_ONLY,
  rpc,
  sendJson,
  toolCall,
  usageOf,
  useClients,
} from './helpers';

const SECRET = 'zebrafinch';
const tools = [
  { name: 'read', ...READ_ONLY },
  { name: 'fail', ...READ_ONLY, run: () => Promise.reject(new Error(SECRET)) },
];
const ERROR = {
  jsonrpc: '2.0',
  id: 1,
  result: { content: [{ type: 'text', text: SECRET.repeat(200_000) }], isError: true },
};
const twin = (name) => ({
  name,
  description: 'Converts currencies',
  health: { every: '1h' },
  a2a: {
    url: `https://${name}.example/a2a`,
    proxy: true,
    skills: [
      { name: 'Convert currency', description: 'Converts an amount of money to another currency' },
    ],
  },
});

const servers: any = {};
const statuses = { east: 200, west: 200 };
let probes = 0;
let answer;
let hr, sales;
const estate = useEstate(async () => {
  const services = [];
  for (const { speaks } of DIALECTS) {
    servers[speaks] = await startMcpServer({ speaks, tools });
    services.push({
      name: speaks,
      owner: 'hr',
      health: false,
      mcp: { url: servers[speaks].endpoint, proxy: true },
    });
  }
  servers.agent = await startA2aAgent();
  bareServer(estate, 'https://bare.example/mcp', (response) => answer(response));
  for (const name of Object.keys(statuses))
    bareServer(estate, `https://${name}.example/a2a`, (response, body) => {
      const isProbe = body.includes('waypost-probe');
      probes += Number(isProbe);
      sendJson(response, { jsonrpc: '2.0', id: 1, result: {} }, isProbe ? 200 : statuses[name]);
    });
  services.push(
    {
      name: 'agent',
      owner: 'hr',
      contact: '#hr-oncall',
      health: { every: '1h' },
      a2a: { url: servers.agent.origin, proxy: true },
    },
    {
      name: 'bare',
      owner: 'hr',
      health: false,
      mcp: { url: 'https://bare.example/mcp', proxy: true, tools: [{ name: 'read' }] },
    },
    twin('east'),
    twin('west'),
  );
  return { servers: Object.values(servers), services, settings: { mcp: { call: true } } };
});
const keep = useClients();
const as = (token) => ({ 'waypost-authorization': `Bearer ${token}` });
const message = { messageId: '1', role: 'ROLE_USER', parts: [{ text: SECRET }] };
const send = (name, token, method = 'SendMessage') =>
  estate.ask('POST', `/agents/${name}/a2a`, {
    body: rpc(method, { message, id: 'x' }),
    headers: { 'a2a-version': '1.0', ...(token && as(token)) },
  });

beforeAll(async () => {
  hr = await estate.token('owner', ['hr']);
  sales = await estate.token('owner', ['sales']);
});

describe('usage', () => {
  it('counts every way of calling by caller and capability, and nothing but calls', async () => {
    const door = await keep(MCP_CLIENTS.v2(`${estate.gateway.url}/mcp`, bearer(sales)));
    for (const { speaks, connect } of DIALECTS) {
      const client = await keep(connect(`${estate.gateway.url}/agents/${speaks}/mcp`, as(sales)));
      await client.listTools();
      for (const name of ['read', 'read', 'fail', SECRET])
        await client.callTool({ name, arguments: { SECRET } }).catch(() => {});
      for (const tool of ['read', 'fail'])
        await door.callTool({ name: 'call_tool', arguments: { service: speaks, tool } });
    }
    await Promise.all([
      send('agent'),
      send('agent', hr),
      send('agent', hr, 'SendStreamingMessage'),
      send('agent', hr, 'GetTask'),
    ]);

    const big = JSON.stringify(toolCall('read', { text: 'x'.repeat(2_000_000) }));
    const answers = [
      (response) => sendJson(response, ERROR),
      (response) =>
        sendJson(response, gzipSync(JSON.stringify(ERROR)), 200, { 'content-encoding': 'gzip' }),
      (response) =>
        response
          .writeHead(200, { 'content-type': 'text/event-stream' })
          .end(`data: ${JSON.stringify(ERROR)}\n\n`),
      (response) => response.writeHead(503).end(),
      (response) => response.destroy(),
      (response) =>
        sendJson(response, {
          ...ERROR,
          result: { content: [], structuredContent: { isError: true } },
        }),
    ];
    for (answer of answers)
      await fetch(`${estate.gateway.url}/agents/bare/mcp`, {
        method: 'POST',
        body: big,
        headers: MCP_HEADERS,
      }).then((one) => one.text());

    for (const { speaks } of DIALECTS) {
      const { items } = await usageOf(estate, speaks, [
        {
          caller: 'owner-sales',
          teams: ['sales'],
          capability: 'read',
          calls: 3,
          errors: 0,
          p50Ms: expect.any(Number),
          p95Ms: expect.any(Number),
        },
        { capability: 'fail', calls: 2, errors: 2 },
        { calls: 1, errors: 1 },
      ]);
      expect(items[2].capability).toBeUndefined();
    }
    await usageOf(estate, 'agent', [
      { caller: 'owner-hr', calls: 2, errors: 0 },
      { caller: 'anonymous', calls: 1 },
    ]);
    await usageOf(estate, 'bare', [{ capability: 'read', calls: 6, errors: 5, failures: 2 }]);
  });

  it('is for the team and admins, and has nothing that a caller sent', async () => {
    expect((await estate.as(hr).getUsage({ id: 'sse', since: '1h' })).items).toHaveLength(3);
    await expect(estate.as(sales).getUsage({ id: 'sse' })).rejects.toMatchObject({ status: 403 });
    const { text: metrics } = await estate.ask('GET', '/metrics', { token: ADMIN_TOKEN });
    expect([await estate.dump('usage'), metrics, ...estate.logs].join()).not.toContain(SECRET);
    expect(metrics).toContain(
      'waypost_calls_total{service="sse",owner="hr",capability="read",outcome="ok"} 3',
    );
    expect(metrics).toContain('waypost_service_up{service="agent",owner="hr"} 1');
    expect(metrics).toContain(
      'waypost_service_info{service="agent",owner="hr",contact="#hr-oncall"} 1',
    );
  });

  it("logs signed-in callers' calls", () => {
    const calls = estate.logs
      .flatMap((written) => written.trim().split('\n'))
      .map((line) => JSON.parse(line))
      .filter(({ msg, service }) => msg === 'call' && service === 'agent');
    expect(calls.filter(({ level }) => level === 'info')).toMatchObject(
      Array(2).fill({ caller: 'owner-hr', via: 'proxy', outcome: 'ok', ms: expect.any(Number) }),
    );
  });
});

it("counts an agent's calls toward its rate, however their bodies come", async () => {
  bareServer(estate, 'https://limited.example/a2a', (response) => sendJson(response, {}));
  const a2a = { url: 'https://limited.example/a2a', proxy: true, skills: [] };
  await estate.declare({ name: 'limited', health: false, access: { callsPerMinute: 2 }, a2a });
  await estate.settled();
  const chunked = async (body) => {
    const init: any = {
      method: 'POST',
      body: new Blob([JSON.stringify(body)]).stream(),
      duplex: 'half',
    };
    return (await fetch(`${estate.gateway.url}/agents/limited/a2a`, init)).status;
  };
  expect(await chunked(Array(3).fill(rpc('message/send', { message })))).toBe(429);
  expect(await chunked(rpc('GetTask'))).toBe(200);
});

describe('calls that fail', () => {
  const first = async (token?, ask = estate.ask) =>
    (
      await ask('POST', '/api/v1/route', { token, body: { need: 'convert currency' } })
    ).json.candidates.map(({ serviceId }) => serviceId);
  const fail = async (token, status) => {
    statuses.east = status;
    for (let count = 0; count < 5; count++) await send('east', token);
  };
  const recover = async () => {
    await fail(hr, 200);
    await eventually(async () => expect(await first(sales)).toEqual(['east', 'west']));
  };

  it("move a service behind its fallback for that caller alone, when the caller's arguments may be the cause", async () => {
    await fail(sales, 400);
    expect(await first(sales)).toEqual(['east', 'west']);
    await fail(undefined, 500);
    await fail(sales, 500);
    expect(await first(sales)).toEqual(['west', 'east']);
    expect(await first(hr)).toEqual(['east', 'west']);
    await fail(hr, 500);
    expect(await first(ADMIN_TOKEN)).toEqual(['west', 'east']);
    await recover();
  });

  it('move it for all callers of all gateways when it is unavailable, and prompt a probe', async () => {
    const replica = await estate.replica();
    const before = probes;
    await fail(sales, 503);
    await eventually(async () => expect(await first(hr, replica.ask)).toEqual(['west', 'east']));
    await eventually(() => probes > before);
    await recover();
    await eventually(async () => expect(await first(hr, replica.ask)).toEqual(['east', 'west']));
  });

  it('are watched for by a probe, which a good call puts off', async () => {
    const dueAt = async () =>
      JSON.parse(await estate.dump('probes')).find(({ service_id }) => service_id === 'west')
        .due_at;
    const before = await dueAt();
    await send('west', hr);
    await eventually(async () =>
      expect(Date.parse(await dueAt())).toBeGreaterThan(Date.parse(before)),
    );
  });
});
