import { eventually, startMcpServer, startWaypost } from '@waypost/testing';
import { ask, bearer, MCP_CLIENTS } from './clients';
import { SERVICES } from './services';

let waypost, notes, url, endWaiting;
const waiting = new Promise((resolve) => (endWaiting = resolve));

beforeAll(async () => {
  notes = await startMcpServer({
    tools: [
      { name: 'read_note', annotations: { readOnlyHint: true } },
      { name: 'erase_note' },
      { name: 'wait', annotations: { readOnlyHint: true }, run: () => waiting.then(() => 'done') },
    ],
  });
  const readWith = { headers: { 'X-Reader': 'only-for-reading' } };
  waypost = await startWaypost({
    config: {
      mcp: { call: true, allowedOrigins: ['https://chat.example.org'] },
      trustedProxies: ['127.0.0.1'],
      limits: { anonymousRequestsPerSecond: 1000 },
      services: [
        ...SERVICES,
        { name: 'notes', health: false, mcp: { url: notes.endpoint, readWith } },
        {
          name: 'drafts',
          health: false,
          visibility: 'unlisted',
          mcp: { url: notes.endpoint, call: 'all' },
        },
      ],
    },
  });
  url = `${waypost.url}/mcp`;
  await waypost.settled();
}, 180_000);

afterAll(() => Promise.all([waypost?.close(), notes?.stop()]));

describe.each(['v1', 'v2'] as const)('/mcp, for the official %s client', (line) => {
  let client, admin;
  const call = (name, input, by = client) => by.callTool({ name, arguments: input });

  beforeAll(async () => {
    client = await MCP_CLIENTS[line](url);
    admin = await MCP_CLIENTS[line](url, bearer(waypost.adminToken));
    // Having listed the tools, a client checks each result against its output schema.
    await client.listTools();
  });
  afterAll(() => Promise.all([client.close(), admin.close()]));

  it('searches, routes and describes', async () => {
    const found = await call('search_services', { query: 'convert currencies', protocol: 'mcp' });
    expect(found.structuredContent.services[0]).toMatchObject({
      id: 'rates',
      capability: 'convert',
    });

    const routed = await call('route_need', {
      need: 'refund an order',
      require: { canPresent: 'oauth2' },
    });
    expect(routed.structuredContent.candidates[0]).toMatchObject({
      endpoint: 'https://billing.example.com/a2a',
      call: { skill: 'refund', auth: { issuer: 'https://auth.example.com' } },
    });
    expect(JSON.parse(routed.content[0].text)).toEqual(routed.structuredContent);

    const identifiers = ['urn:ai:Example.com:rates', 'urn:air:example.com:rates:mcp'];
    for (const service of ['rates', 'exchange rates', ...identifiers]) {
      const { structuredContent } = await call('describe_service', { service });
      expect(structuredContent.interfaces[0].capabilities[0].inputSchema).toEqual({
        type: 'object',
      });
    }
  });

  it('answers for a private service as for a missing one, but to those who may see it', async () => {
    const hidden = await call('describe_service', { service: 'payroll' });
    expect(hidden.isError).toBe(true);
    expect(hidden).toEqual(await call('describe_service', { service: 'nothing' }));
    expect(JSON.stringify(await call('search_services', { query: 'salary' }))).not.toContain(
      'payroll',
    );
    expect(
      (await call('describe_service', { service: 'payroll' }, admin)).structuredContent.id,
    ).toBe('payroll');
  });

  it('keeps the decisions of a caller with a token, and no others', async () => {
    const idOf = async (by) =>
      (await call('route_need', { need: 'refund' }, by)).structuredContent.id;
    const [anonymous, kept] = [await idOf(client), await idOf(admin)];
    await eventually(async () => (await waypost.api('GET', `/decisions/${kept}`)).status === 200);
    expect((await waypost.api('GET', `/decisions/${anonymous}`)).status).toBe(404);
  });

  it.each([
    [{ need: 'refund', require: { colour: 'red' } }, /colour/],
    [{ need: 'a'.repeat(4001) }, /needCharacters/],
    [{}, /need/],
  ])('tells the model what is wrong with its input (%#)', async (input, reason) => {
    const { isError, content } = await call('route_need', input);
    expect([isError, content[0].text]).toEqual([true, expect.stringMatching(reason)]);
  });

  it('has the same tools in its cards as it lists', async () => {
    const { tools } = await client.listTools();
    const { contents } = await client.readResource({ uri: 'mcp://server-card.json' });
    expect(JSON.parse(contents[0].text).tools).toEqual(tools);
    expect((await ask(`${waypost.url}/.well-known/mcp/server-card.json`)).text).toBe(
      contents[0].text,
    );
    const aiCard = await ask(`${waypost.url}/agents/waypost/ai-card.json`);
    expect(aiCard.json.protocols.mcp.protocolSpecific.tools).toEqual(tools);
  });

  it('calls a hosted tool, and lends it no credential', async () => {
    notes.takeRequests();
    const result = await call(
      'call_tool',
      { service: 'notes', tool: 'read_note', arguments: { id: 7 } },
      admin,
    );
    expect(result.content).toEqual([{ type: 'text', text: 'read_note: {"id":7}' }]);
    expect(JSON.stringify(notes.takeRequests())).not.toMatch(/only-for-reading|authorization/);
  });

  it('calls a tool that is not read-only only where the service opts in and is visible', async () => {
    notes.calls.length = 0;
    const erase = (service, by) => call('call_tool', { service, tool: 'erase_note' }, by);
    expect((await erase('notes', admin)).content[0].text).toMatch(/not marked read-only/);
    expect((await erase('drafts', client)).content[0].text).toMatch(/no such hosted service/);
    expect(notes.calls).toEqual([]);
    expect((await erase('urn:air:example.com:drafts:mcp', admin)).content[0].text).toBe(
      'erase_note: {}',
    );
  });
});

it('refuses more than 64 tool calls at once, and goes on serving others', async () => {
  const client = await MCP_CLIENTS.v2(url);
  const call = (tool) =>
    client.callTool({ name: 'call_tool', arguments: { service: 'notes', tool } });
  notes.calls.length = 0;
  const slow = Promise.all(Array.from({ length: 64 }, () => call('wait')));
  await eventually(() => notes.calls.length === 64);
  expect((await call('read_note')).content[0].text).toMatch(/Too many tool calls/);
  const found = await client.callTool({ name: 'search_services', arguments: { query: 'rates' } });
  expect(found.structuredContent.services[0].id).toBe('rates');
  const other = await MCP_CLIENTS.v2(url, { 'x-forwarded-for': '203.0.113.1' });
  const read = { name: 'call_tool', arguments: { service: 'notes', tool: 'read_note' } };
  expect((await other.callTool(read)).content[0].text).toBe('read_note: {}');
  await other.close();
  endWaiting();
  await slow;
  expect((await call('read_note')).content[0].text).toBe('read_note: {}');
  await client.close();
});

describe('/mcp, over plain HTTP', () => {
  const list = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
  const accept = 'application/json, text/event-stream';

  it('refuses a page of another site, and lets a listed one in', async () => {
    expect((await ask(url, list, { accept, origin: 'https://other.example' })).status).toBe(403);
    const { status, headers } = await ask(url, list, {
      accept,
      origin: 'https://chat.example.org',
    });
    expect([status, headers.get('access-control-allow-origin')]).toEqual([
      200,
      'https://chat.example.org',
    ]);
  });

  it('lists its tools to a caller that accepts anything, with inputs that any host can follow', async () => {
    const { text } = await ask(url, list, { accept: '*/*' });
    const { tools } = JSON.parse(/^data: (.*)$/m.exec(text)![1]).result;
    expect(tools).toHaveLength(4);
    expect(JSON.stringify(tools.map(({ inputSchema }) => inputSchema))).not.toMatch(
      /\$ref|"pattern"/,
    );
  });

  it('answers broken JSON with a JSON-RPC error', async () => {
    expect(await ask(url, '{', { accept })).toMatchObject({
      status: 400,
      json: { error: { code: -32700 } },
    });
  });

  it('shows a browser the snippet, and tells a client that it has no stream', async () => {
    expect((await ask(url, undefined, { accept: 'text/html' })).text).toContain(
      `&quot;url&quot;: &quot;${url}&quot;`,
    );
    expect((await ask(url, undefined, { accept: 'text/event-stream' })).status).toBe(405);
  });

  it.each([
    '/mcp/server-card',
    '/.well-known/mcp/server-card',
    '/.well-known/mcp-server-card',
    '/.well-known/mcp/server-card.json',
    '/.well-known/mcp/server-cards.json',
    '/.well-known/mcp.json',
  ])('has a card at %s', async (path) => {
    expect((await ask(waypost.url + path)).json).toMatchObject({
      name: 'com.example/waypost',
      remotes: [{ url }],
    });
  });
});

describe('the MCP Registry API', () => {
  const get = (path, headers?) => ask(`${waypost.url}/v0.1/servers${path}`, undefined, headers);
  const names = ({ json }) => json.servers.map(({ server }) => server.name);

  it('pages through the MCP servers that the caller may see', async () => {
    const first = await get('?limit=1');
    const second = await get(`?limit=1&cursor=${first.json.metadata.nextCursor}`);
    expect([...names(first), ...names(second)]).toEqual(['com.example/notes', 'com.example/rates']);
    expect(second.json.metadata).toEqual({ count: 1 });
    expect(first.headers.get('access-control-allow-origin')).toBe('*');
    expect(names(await get('?search=PAY', bearer(waypost.adminToken)))).toEqual([
      'com.example/payroll',
    ]);
    expect(names(await get('?updated_since=2999-01-01T00:00:00Z'))).toEqual([]);
  });

  it.each(['com.example%2Frates/versions/latest', 'com.example/rates/versions/2.1.0'])(
    'gives %s',
    async (path) => {
      expect((await get(`/${path}`)).json).toMatchObject({
        server: {
          version: '2.1.0',
          remotes: [{ type: 'streamable-http', url: 'https://rates.example.com/mcp' }],
        },
        _meta: {
          'io.modelcontextprotocol.registry/official': { status: 'active', isLatest: true },
        },
      });
    },
  );

  it.each([
    ['/com.example%2Fpayroll/versions', 404],
    ['/com.example%2Frates/versions/9.9.9', 404],
    ['?limit=1000', 200],
    ['?limit=0', 400],
    ['?cursor=nonsense', 400],
  ])('answers %s with %d', async (path, status) => expect((await get(path)).status).toBe(status));

  it('drops a quarantined server', async () => {
    await waypost.api('POST', '/services/notes/quarantine');
    await waypost.settled();
    expect(names(await get(''))).toEqual(['com.example/rates']);
  });
});
