import { serviceFromMcpServer, withLiveReading } from '../..';
import { faults, liveMcp, mcp, read, serviceOf } from '../../samples.test-data';

const AT = 'https://example.org/.well-known/mcp.json';
const url = 'https://example.org/mcp';
const faceOf = (json) => serviceOf(json, AT).interfaces[0];
const name = 'rates';

describe('MCP cards', () => {
  it('reads the final shape without a problem', () => {
    expect(read(mcp(), AT)).toMatchObject({ kind: 'mcp', problems: [], endpoints: [url] });
  });

  it.each([
    { serverInfo: { name }, transport: { type: 'streamable-http', endpoint: '/mcp' } },
    { serverInfo: { name }, endpoint: url },
    { name, transport: 'http', endpoint: url },
    { name, transport: { type: 'streamable_http' }, url },
    { name, transport: { url }, url: 'https://example.org/' },
    { name, transports: [{ type: 'stdio' }, { type: 'http', url }] },
    { transports: { 'json-rpc': { url } } },
    { name, endpoints: { docs: 'https://example.org/docs', mcp: url } },
    { name, url },
    { servers: [{ name, url, transport: 'http' }] },
    { mcpServers: { rates: { type: 'streamable-http', url } } },
    mcp({ endpoint: 'https://example.org/old' }),
    mcp({
      remotes: [{ url: 'https://{host}/mcp', variables: { host: { default: 'example.org' } } }],
    }),
  ])('finds the endpoint in %j', (card) => {
    expect(faceOf(card)).toMatchObject({ endpoint: url, transport: 'streamable-http' });
  });

  it.each([
    { name, url: 'https://example.org/', tools: [] },
    { serverInfo: { name }, transport: { type: 'stdio', endpoint: 'npx rates' } },
    mcp({ remotes: [{ type: 'sse', url: 'https://{tenant}.example.org/sse' }] }),
  ])('finds nothing to call in %j', (card) => {
    expect(faceOf(card).endpoint).toBeUndefined();
  });

  it("takes the server's version, not its format's", () => {
    expect(serviceOf({ version: '1.0', serverInfo: { name, version: '4.2.0' } }).version).toBe(
      '4.2.0',
    );
  });

  it.each([
    [{ tools: 'dynamic', prompts: ['dynamic'] }, []],
    [{ capabilities: { tools: { listChanged: true } } }, []],
    [{ capabilities: { tools: [{ name: 'a' }] } }, ['tool a']],
    [{ tools: { a: { description: 'A' }, b: 'B' } }, ['tool a', 'tool b']],
    [
      { tools: ['a', {}], prompts: [{ name: 'p' }], resources: [{ uri: 'r://1' }] },
      ['tool a', 'prompt p', 'resource r://1'],
    ],
  ])('lists %j as %j', (members, wanted) => {
    expect(faceOf(mcp(members)).capabilities.map((one) => `${one.kind} ${one.name}`)).toEqual(
      wanted,
    );
  });

  it.each([
    [{ authentication: 'OAuth 2.1' }, { schemes: ['oauth2'] }],
    [{ authentication: { required: true } }, { schemes: ['other'] }],
    [
      { authentication: { type: 'bearer', required: false } },
      { schemes: ['bearer'], optional: true },
    ],
    [{ remotes: [{ url, authentication: { type: 'none' } }] }, { schemes: [] }],
    [
      { remotes: [{ url, headers: [{ name: 'X-Key', isSecret: true, isRequired: true }] }] },
      { schemes: ['apiKey'], apiKey: { in: 'header', name: 'X-Key' } },
    ],
  ])('reads the auth of %j', (members, auth) => {
    expect(faceOf(mcp(members)).auth).toEqual(auth);
  });

  it('gives each server of a list its own identifier', () => {
    const { services } = read(
      {
        servers: [
          { name: 'a b', url },
          { name: 'c', url: `${url}/c` },
        ],
      },
      AT,
    );
    expect(services.map(({ identifier }) => identifier)).toEqual([`${AT}#a%20b`, `${AT}#c`]);
  });

  it('reads a list of cards that name nothing to call', () => {
    expect(serviceOf({ servers: [{ serverInfo: { name }, transport: 'stdio' }] }, AT).name).toBe(
      name,
    );
  });

  it("does not accept a nonstandard shape at another format's path", () => {
    const manifest = { name, transport: 'http', url };
    expect(read(manifest, 'https://example.org/.well-known/agent.json').kind).toBeNull();
  });
});

describe('the MCP Registry', () => {
  const packages = [{ registryType: 'npm', identifier: 'rates', transport: { type: 'stdio' } }];
  const server = (version, members = {}) => ({
    name: 'org.example/rates',
    description: 'Rates',
    version,
    packages,
    ...members,
  });
  const item = (version, status) => ({
    server: server(version),
    _meta: {
      'io.modelcontextprotocol.registry/official': { status, updatedAt: '2026-01-02T00:00:00Z' },
    },
  });

  it('reads a server that callers run, and one that is remote as well', () => {
    expect(read(server('1.0.0'))).toMatchObject({ kind: 'mcp-registry', problems: [] });
    expect(serviceOf(server('1.0.0')).interfaces).toMatchObject([{ transport: 'stdio', packages }]);
    expect(
      serviceOf(server('1.0.0', { remotes: [{ type: 'sse', url }] })).interfaces,
    ).toMatchObject([{ endpoint: url, alternates: [{ transport: 'stdio' }] }]);
  });

  it('reads a page: its versions, its deletions and its cursor', () => {
    const servers = [
      item('1.0.0', 'deleted'),
      item('1.1.0', 'deprecated'),
      { server: {} },
      item('2.0.0', 'active'),
    ];
    const reading = read({ servers, metadata: { nextCursor: 'next' } });
    const identifier = 'org.example/rates';
    expect(reading.page).toMatchObject({
      nextCursor: 'next',
      withdrawn: [{ identifier, version: '1.0.0' }],
    });
    expect(reading.services).toMatchObject([
      { identifier, version: '1.1.0', maturity: 'deprecated' },
      { identifier, version: '2.0.0', updatedAt: '2026-01-02T00:00:00Z' },
    ]);
    expect(faults(reading)).toEqual(['invalid-entry /servers/2']);
  });

  it('reads an empty last page', () => {
    const reading = read({ servers: [], metadata: { count: 0, nextCursor: '' } });
    expect(reading).toMatchObject({ kind: 'mcp-registry', services: [] });
    expect(reading.page.nextCursor).toBeUndefined();
  });
});

describe('a live MCP server', () => {
  it('keeps whole tool definitions, and turns the arguments of a prompt into a schema', () => {
    const tool = {
      name: 'pay',
      inputSchema: { type: 'object' },
      annotations: { destructiveHint: true },
    };
    const prompts = [{ name: 'plan', arguments: [{ name: 'goal', required: true }] }];
    const resourceTemplates = [
      { name: 'rate', uriTemplate: 'rates://{code}', mimeType: 'text/csv' },
    ];
    expect(
      liveMcp(url, { tools: [tool], prompts, resourceTemplates }).interfaces[0].capabilities,
    ).toEqual([
      { kind: 'tool', ...tool },
      {
        kind: 'prompt',
        name: 'plan',
        inputSchema: {
          type: 'object',
          properties: { goal: { type: 'string' } },
          required: ['goal'],
        },
      },
      { kind: 'resource', name: 'rate', id: 'rates://{code}', outputModes: ['text/csv'] },
    ]);
  });

  it('makes its answers safe to store', () => {
    const answers = {
      endpoint: url,
      transport: 'sse',
      protocolVersions: [],
      tools: [{ name: 'a\0' }],
    };
    const { service, problems } = serviceFromMcpServer(answers);
    expect(service.interfaces[0].capabilities[0].name).toBe('a\ufffd');
    expect(problems).toMatchObject([{ code: 'unsafe-value', path: '/tools/0/name', url }]);
  });

  it('is described by its card resource before its instructions', () => {
    expect(liveMcp(url, { instructions: 'Call convert' }).description).toBe('Call convert');
    expect(liveMcp(url, { instructions: 'Call convert', card: mcp() }).description).toBe(
      'Currency rates',
    );
  });

  it("outranks a card's lists, and leaves it its auth", () => {
    const iface = faceOf(mcp({ tools: ['stale'], authentication: 'bearer' }));
    expect(withLiveReading(iface, liveMcp(url).interfaces[0])).toMatchObject({
      auth: { schemes: ['bearer'] },
      protocolVersions: ['2025-11-25'],
      capabilities: [{ name: 'convert' }],
    });
  });
});
