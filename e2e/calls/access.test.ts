import { buffer } from 'node:stream/consumers';
import {
  describeWithCluster,
  eventually,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import { ask, bearer, MCP_CLIENTS } from '../doors/clients';
import { MCP_HEADERS, READ_ONLY, rpc, toolCall, useClients } from './helpers';

const TRACE_ID = '0af7651916cd43dd8448eb211c80319c';
const TRACEPARENT = `00-${TRACE_ID}-b7ad6b7169203331-01`;

describeWithCluster('who may call, with two gateways', () => {
  let waypost, server, collector, gateways;
  const tokens: any = {};
  const spans = [];
  const keep = useClients();
  const started = new Set();
  const tools = [
    { name: 'read_wages', description: 'Reads the zebrafinch wages', ...READ_ONLY },
    {
      name: 'wait',
      ...READ_ONLY,
      run: (_input, { signal }) => new Promise(() => started.add(signal)),
    },
  ];

  const declare = async (access, visibility = 'private') => {
    const body = {
      name: 'payroll',
      owner: 'hr',
      contact: '#hr',
      visibility,
      access,
      health: false,
      mcp: { url: server.endpoint, proxy: true },
    };
    expect((await waypost.api('PUT', '/services/payroll', { body })).status).toBeLessThan(300);
    await waypost.settled();
  };
  const post = (team, body: any = toolCall('read_wages'), gateway = gateways[0], headers = {}) =>
    ask(`${gateway}/agents/payroll/mcp`, body, {
      ...MCP_HEADERS,
      ...headers,
      ...(team && { 'waypost-authorization': `Bearer ${tokens[team]}` }),
    });
  const callTool = async (team, tool = 'read_wages', meta?) => {
    const client = await keep(MCP_CLIENTS.v2(`${gateways[1]}/mcp`, bearer(tokens[team])));
    return client.callTool({
      name: 'call_tool',
      arguments: { service: 'payroll', tool },
      _meta: meta,
    });
  };

  beforeAll(async () => {
    server = await startMcpServer({ tools });
    collector = await startPublisher();
    collector.handle('/v1/traces', async (request, response) => {
      const { resourceSpans } = JSON.parse(String(await buffer(request)));
      spans.push(
        ...resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans)),
      );
      response.end('{}');
    });
    waypost = await startWaypost({
      mode: 'cluster',
      processes: ['gateway,crawler,matcher', 'gateway'],
      config: { mcp: { call: true }, network: { allow: ['127.0.0.1/32'] } },
      env: {
        OTEL_EXPORTER_OTLP_ENDPOINT: collector.origin,
        OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
        OTEL_BSP_SCHEDULE_DELAY: '100',
      },
    });
    gateways = [0, 1].map((index) => waypost.process('gateway', index).url);
    for (const name of ['hr', 'flows', 'audit', 'sales'])
      tokens[name] = (
        await waypost.api('POST', '/tokens', { body: { name, role: 'owner', teams: [name] } })
      ).body.token;
  });
  afterAll(() => Promise.all([waypost.close(), server.stop(), collector.stop()]));

  it('shows a shared service in every door, list and feed, to those teams alone', async () => {
    await declare({ share: ['flows', 'audit'], call: ['hr', 'flows'] });
    const message = {
      kind: 'message',
      messageId: '1',
      role: 'user',
      parts: [{ kind: 'text', text: 'read wages' }],
    };
    const doors: [string, unknown?][] = [
      ['/.well-known/ai-catalog.json'],
      ['/agents/payroll/ai-card.json'],
      ['/api/v1/services'],
      ['/api/v1/services?q=wages'],
      ['/api/v1/services/payroll/revisions'],
      ['/api/v1/changes'],
      ['/v0.1/servers'],
      ['/ard/search', { query: { text: 'read wages' } }],
      ['/api/v1/route', { need: 'read wages' }],
      ['/mcp', toolCall('search_services', { query: 'read wages' })],
      ['/a2a', rpc('message/send', { message })],
    ];
    const seenBy = async (team) => {
      const answers = await Promise.all(
        doors.map(([path, body]) =>
          ask(gateways[1] + path, body, { ...MCP_HEADERS, ...bearer(tokens[team]) }),
        ),
      );
      return doors
        .filter(
          (_, at) => answers[at].status === 200 && /payroll|"revision":1/.test(answers[at].text),
        )
        .map(([path]) => path);
    };
    await eventually(async () =>
      expect(await seenBy('audit')).toEqual(doors.map(([path]) => path)),
    );
    expect(await seenBy('sales')).toEqual([]);
    expect(
      (await waypost.api('GET', '/declarations/payroll', { token: tokens.audit })).status,
    ).not.toBe(200);
  });

  it('admits the teams of access.call, and tells the others whom to ask', async () => {
    const answers = await Promise.all(
      [undefined, 'sales', 'audit', 'flows', 'hr'].map((team) => post(team)),
    );
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 403, 200, 200]);
    expect(answers[2].json.detail).toContain('#hr');
    expect((await callTool('audit')).isError).toBe(true);
    expect((await callTool('flows')).isError).toBeUndefined();
    const { body } = await waypost.api('POST', '/route', {
      token: tokens.audit,
      body: { need: 'read wages' },
    });
    expect(body).toMatchObject({ candidates: [], rejected: [{ reasons: [{ code: 'access' }] }] });
    expect(server.calls).toHaveLength(3);

    await declare({ call: ['*'] }, 'public');
    expect([(await post(undefined)).status, (await post('sales')).status]).toEqual([401, 200]);
  });

  it.each([
    ['access.call', { share: ['flows'], call: ['hr'] }],
    ['access.share', {}],
  ])('cuts the open calls of a team that %s drops', async (_what, access) => {
    await declare({ share: ['flows'] });
    started.clear();
    const proxied = post('flows', toolCall('wait'), gateways[1]).catch(() => 'cut');
    const direct = callTool('flows', 'wait');
    await eventually(() => started.size === 2);
    await declare(access);
    expect(await proxied).toBe('cut');
    expect((await direct).isError).toBe(true);
  });

  it("counts each caller's calls across both gateways and every way of calling", async () => {
    await declare({ share: ['*'], callsPerMinute: 4 });
    server.calls.length = 0;
    await post('sales', [toolCall('read_wages'), toolCall('read_wages', {}, 2)]);
    await post('sales', undefined, gateways[1]);
    expect((await callTool('sales')).isError).toBeUndefined();
    for (const gateway of gateways) {
      const { status, headers } = await post('sales', undefined, gateway);
      expect([status, Number(headers.get('retry-after')) > 1]).toEqual([429, true]);
    }
    expect((await callTool('sales')).content[0].text).toContain('4 calls a minute');
    expect(server.calls).toHaveLength(4);
    expect((await post('sales', rpc('tools/list'))).status).toBe(200);
    expect((await post('audit')).status).toBe(200);
  });

  it('sums the calls of both gateways, for the command too', async () => {
    await eventually(async () => {
      const { body } = await waypost.api('GET', '/services/payroll/usage');
      expect(body.items.find(({ caller }) => caller === 'sales')).toMatchObject({
        calls: 5,
        refused: 3,
      });
    });
    expect((await waypost.run(['services', 'usage', 'payroll'])).stdout).toMatch(
      /sales.*read_wages\s+5/,
    );
  });

  it('traces routes and calls, and passes the context on', async () => {
    await declare({});
    server.takeRequests();
    await post('hr', toolCall('read_wages', { text: 'zebrafinch' }), undefined, {
      traceparent: TRACEPARENT,
    });
    await callTool('hr', 'read_wages', { traceparent: TRACEPARENT });
    await ask(
      `${gateways[0]}/api/v1/route`,
      { need: 'zebrafinch' },
      { traceparent: TRACEPARENT, ...bearer(tokens.hr) },
    );
    const traced = await eventually(() => {
      const found = spans.filter(({ traceId }) => traceId === TRACE_ID);
      return found.length === 5 && found;
    });
    expect(traced.filter(({ name }) => name === 'tools/call read_wages')).toHaveLength(4);
    const sent = server.requests.flatMap(({ headers }) => headers.traceparent?.split('-')[2] ?? []);
    const clientSpans = traced.filter(({ kind }) => kind === 3).map(({ spanId }) => spanId);
    expect(new Set(sent)).toEqual(new Set(clientSpans));
    expect(JSON.stringify(spans)).not.toContain('zebrafinch');
  });
});
