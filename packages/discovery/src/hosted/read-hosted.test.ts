import { useTestResources } from '@waypost/outbound/testing';
import {
  a2aCard,
  eventually,
  startA2aAgent,
  startIssuer,
  startMcpServer,
  startPublisher,
} from '@waypost/testing';
import { readHosted } from './read-hosted';

const resources = useTestResources();
const read = (declared: object, outbound = resources.outbound(), namedBy: any = 'operator') =>
  readHosted({ name: 'billing', ...declared }, namedBy, { outbound });
const many = (count: number, item: (index: number) => any) =>
  Array.from({ length: count }, (_, index) => item(index));

afterEach(() => jest.restoreAllMocks());

describe('an A2A agent', () => {
  it.each([
    ['/.well-known/agent-card.json', ''],
    ['/.well-known/agent.json', '/'],
    ['/team/.well-known/agent-card.json', '/team'],
    ['/cards/billing.json', '/cards/billing.json'],
    ['/card', '/card'],
    ['/.well-known/agent-card.json', '/a2a'],
  ])('with its card at %s is read from "%s"', async (cardPath, path) => {
    const agent = await resources.started(startA2aAgent({ name: 'billing', cardPath }));
    const { readings, failed } = await read({ a2a: { url: agent.origin + path } });
    expect(failed).toEqual([]);
    expect(readings.a2a?.interfaces).toMatchObject([
      { endpoint: agent.endpoint, capabilities: [{ name: 'billing' }] },
    ]);
  });

  it('is not mistaken for the agent at the root', async () => {
    const agent = await resources.started(startA2aAgent());
    expect(await read({ a2a: { url: `${agent.origin}/other` } })).toMatchObject({
      failed: ['a2a'],
      problems: [{ severity: 'error', code: 'not-found' }],
    });
  });

  it('is read afresh, whatever max-age and robots.txt say', async () => {
    const site = await resources.started(startPublisher());
    site.serve('/robots.txt', 'User-agent: *\nDisallow: /');
    const outbound = resources.outbound();
    for (const name of ['old', 'new']) {
      site.serve('/.well-known/agent-card.json', a2aCard(name, site.origin), {
        'cache-control': 'max-age=600',
      });
      expect((await read({ a2a: { url: site.origin } }, outbound)).readings.a2a?.name).toBe(name);
    }
  });
});

describe('an MCP server', () => {
  it.each([
    ['both', 'streamable-http', ['2026-07-28', '2025-11-25']],
    ['sessions', 'streamable-http', ['2025-11-25']],
    ['modern', 'streamable-http', ['2026-07-28']],
    ['sse', 'sse', ['2025-11-25']],
  ] as const)(
    'that speaks %s gives every page of every list',
    async (speaks, transport, protocolVersions) => {
      const server = await resources.started(
        startMcpServer({
          speaks,
          pageSize: 50,
          instructions: 'Converts money',
          tools: many(120, (index) => ({ name: `tool-${index}` })),
          prompts: many(51, (index) => ({ name: `prompt-${index}` })),
          resources: many(51, (index) => ({ name: `file-${index}`, uri: `file:///${index}` })),
        }),
      );
      const { readings, problems } = await read({ mcp: { url: server.endpoint } });
      expect(problems).toEqual([]);
      expect(readings.mcp).toMatchObject({
        description: 'Converts money',
        interfaces: [
          { transport, protocolVersions, auth: { schemes: [] }, capabilities: { length: 222 } },
        ],
      });
      await eventually(() => server.sessions.size === 0);
      expect(server.calls).toEqual([]);
    },
  );

  it('gives the tools that it has only for newer clients too', async () => {
    const server = await resources.started(startMcpServer());
    const isModern = () => server.requests.at(-1).headers['mcp-protocol-version'] === '2026-07-28';
    Object.defineProperty(server.options, 'tools', {
      get: () => [{ name: 'always' }, { name: isModern() ? 'newer' : 'older' }],
    });
    const { readings } = await read({ mcp: { url: server.endpoint } });
    expect(readings.mcp.interfaces[0].capabilities.map(({ name }) => name)).toEqual([
      'always',
      'older',
      'newer',
    ]);
  });

  it.each(['both', 'sessions', 'modern', 'sse'] as const)(
    'that speaks %s fails when a page does',
    async (speaks) => {
      const tools = many(3, (index) => ({ name: `tool-${index}` }));
      const server = await resources.started(
        startMcpServer({ speaks, tools, pageSize: 1, failPage: 3 }),
      );
      const { readings, failed } = await read({ mcp: { url: server.endpoint } });
      expect({ readings, failed }).toEqual({ readings: {}, failed: ['mcp'] });
      await eventually(() => server.sessions.size === 0);
    },
  );

  it('keeps its other tools when one is faulty, and reads its card resource', async () => {
    const text = JSON.stringify({ name: 'com.example/rates', description: 'From the card' });
    const server = await resources.started(
      startMcpServer({
        speaks: 'sessions',
        tools: [{ name: 'odd\0', inputSchema: 'none' }, { name: 'good' }],
        resources: [{ name: 'card', uri: 'mcp://server-card.json', text }],
      }),
    );
    const { mcp } = (await read({ mcp: { url: server.endpoint } })).readings;
    expect(mcp?.description).toBe('From the card');
    expect(mcp?.interfaces[0]?.capabilities).toContainEqual(
      expect.objectContaining({ name: 'good' }),
    );
    expect(JSON.stringify(mcp)).not.toContain('\\u0000');
  });

  it('is cut off when its lists outgrow the limit', async () => {
    const tools = many(100, (index) => ({ name: `tool-${index}`, description: 'x'.repeat(100) }));
    const server = await resources.started(startMcpServer({ tools, pageSize: 10 }));
    const outbound = resources.outbound({ limits: { documentBytes: 5000 } });
    expect((await read({ mcp: { url: server.endpoint } }, outbound)).problems).toMatchObject([
      { code: 'too-large' },
    ]);
  });

  it.each(['hang', 'drip'] as const)('that can only %s runs out of time', async (fault) => {
    const site = await resources.started(startPublisher());
    site.fault('*', fault);
    const outbound = resources.outbound({ limits: { documentTimeout: '200ms' } });
    expect((await read({ mcp: { url: site.origin } }, outbound)).problems).toMatchObject([
      { code: 'timeout' },
    ]);
  });
});

it('gives the interface that could be read beside the one that could not', async () => {
  const [agent, server] = await Promise.all([
    resources.started(startA2aAgent()),
    resources.started(startMcpServer()),
  ]);
  await server.stop();
  expect(await read({ a2a: { url: agent.origin }, mcp: { url: server.endpoint } })).toMatchObject({
    readings: { a2a: { name: 'echo' } },
    failed: ['mcp'],
    problems: [{ code: 'unreachable', url: server.endpoint }],
    trace: { outcome: 'failed' },
  });
});

it('asks nothing of what is declared whole, or of what a caller may not name', async () => {
  const server = await resources.started(startMcpServer());
  expect(await read({ mcp: { url: server.endpoint, tools: [] } })).toMatchObject({ failed: [] });
  expect(
    await read({ mcp: { url: server.endpoint } }, resources.outbound(), 'caller'),
  ).toMatchObject({
    problems: [{ code: 'address-refused' }],
  });
  expect(server.requests).toEqual([]);
});

describe('readWith', () => {
  it('is asked for when a server refuses, and shows what callers need once given', async () => {
    const server = await resources.started(startMcpServer({ protection: { token: 'secret' } }));
    const url = server.endpoint;
    expect((await read({ mcp: { url } })).problems).toMatchObject([
      { code: 'needs-auth', message: expect.stringContaining('mcp.readWith') },
    ]);
    const reading = await read({
      mcp: { url, readWith: { headers: { Authorization: 'Bearer secret' } } },
    });
    expect(reading.readings.mcp?.interfaces[0]?.auth).toEqual({ schemes: ['bearer'] });
    expect(JSON.stringify(reading)).not.toContain('secret');
  });

  it('opens a protected A2A card', async () => {
    const agent = await resources.started(
      startA2aAgent({ protection: { token: 't' }, protectCard: true }),
    );
    const readWith = { headers: { authorization: 'Bearer t' } };
    const { readings } = await read({ a2a: { url: agent.origin, readWith } });
    expect(readings.a2a?.interfaces[0]?.auth.schemes).toEqual(['bearer']);
  });

  async function behindOAuth(clientSecret = 'p:ss word') {
    const issuer = await resources.started(
      startIssuer({ clients: { waypost: 'p:ss word' }, tokenSeconds: 600 }),
    );
    const protection = {
      token: issuer.accepts,
      issuer: issuer.origin,
      scopes: ['use'],
      resource: 'https://other.example/mcp',
    };
    const server = await resources.started(startMcpServer({ protection }));
    const oauth = { issuer: issuer.origin, clientId: 'waypost', clientSecret, scopes: ['list'] };
    const outbound = resources.outbound();
    return {
      issuer,
      again: () => read({ mcp: { url: server.endpoint, readWith: { oauth } } }, outbound),
    };
  }

  it('gets one token, and another when that is refused or nears its end', async () => {
    const { issuer, again } = await behindOAuth();
    await again();
    await again();
    expect(issuer.grants).toMatchObject([{ scope: 'list' }]);
    issuer.revokeAll();
    expect((await again()).failed).toEqual([]);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 590_000);
    expect((await again()).failed).toEqual([]);
    expect(issuer.grants).toHaveLength(3);
  });

  it('reports the issuer, the scopes and the resource that the backend names', async () => {
    const { issuer, again } = await behindOAuth();
    expect((await again()).readings.mcp?.interfaces[0]?.auth).toMatchObject({
      schemes: ['oauth2'],
      issuer: issuer.origin,
      scopes: ['use'],
      tokenUrl: `${issuer.origin}/token`,
      resource: 'https://other.example/mcp',
    });
  });

  it('says that the issuer refused, without the secret', async () => {
    const reading = await (await behindOAuth('hunter2')).again();
    expect(reading.problems).toMatchObject([
      { code: 'token-failed', message: expect.stringContaining('invalid_client') },
    ]);
    expect(JSON.stringify(reading)).not.toContain('hunter2');
  });
});
