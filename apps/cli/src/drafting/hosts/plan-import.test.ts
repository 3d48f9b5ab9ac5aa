import { hostEntries } from './host-file';
import { planImport } from './plan-import';

const url = 'https://rates.example/mcp';
const KEY = 'Zq81xKp02LmT7vR4';
const planOf = (file, existing = {}) =>
  planImport(hostEntries(typeof file === 'string' ? file : JSON.stringify(file), 'mcp.json')!, {
    names: new Set(),
    servers: [],
    variables: [],
    ...existing,
  });
const serverOf = (rates, more = {}) => planOf({ servers: { rates }, ...more }).servers[0]!;

describe("a host's file", () => {
  const servers = { rates: { url } };

  it.each([
    { mcpServers: servers },
    { servers, inputs: [] },
    servers,
    { 'editor.tabSize': 2, mcp: { servers } },
    { 'mcp.servers': servers },
    { settings: { mcp: { servers } } },
    { customizations: { vscode: { mcp: { servers } } } },
    { mcpServers: {}, projects: { '/a': { mcpServers: servers }, '/b': { mcpServers: servers } } },
    `// ours\n{ "servers": { /* live */ "rates": { "url": "${url}", }, }, }`,
  ])('has one server in %j', (file) => {
    expect(planOf(file).servers).toMatchObject([{ name: 'rates', written: { url } }]);
  });

  it.each([
    'a.example\nservers:8080',
    '["a.example"]',
    '{"sources": ["a.example"], "servers": {}}',
    '{sources: [a.example]}',
    '',
  ])('is not %j', (text) => expect(hostEntries(text, 'list')).toBeUndefined());

  it.each([
    [
      `{"servers": {\n"a": {"url": ${KEY}}}}`,
      /^f is not valid JSON at line 2, column 14: invalid symbol$/,
    ],
    [`"mcpServers": {"a": {"url": "${KEY}"}}`, /not valid JSON at line 1/],
    ['{"editor.tabSize": 2}', /lists no servers/],
    [`{"servers":${'['.repeat(100_000)}`, /nested too deep/],
  ])('gives the cause of fault %#', (text, message) => {
    expect(() => hostEntries(text, 'f')).toThrow(message);
  });

  it('accounts for every entry', () => {
    const plan = planOf({
      mcpServers: {
        'My Rates': { url },
        'my-rates': { url: `${url}/2` },
        'my-mcp-server-0a1b2c3d': { url: 'https://mcp.ledger.example/sse' },
        files: { command: 'npx', args: ['files', url] },
        off: { url, disabled: true },
        socket: { url: 'ws://rates.example' },
        broken: { url: `https://me:${KEY}/x@rates.example` },
        empty: null,
      },
      projects: { '/a': { mcpServers: { old: { url } }, disabledMcpServers: ['old'] } },
    });
    expect(plan).toMatchObject({
      servers: [{ name: 'my-rates' }, { name: 'my-rates-2' }, { name: 'ledger' }],
      commands: ['files'],
      disabled: ['off', 'old'],
      failures: [{ url: 'socket' }, { url: 'broken' }, { url: 'empty' }],
    });
    expect(JSON.stringify(plan)).not.toContain(KEY);
  });
});

describe('secrets', () => {
  it.each([
    [`/mcp?api_key=${KEY}&transport=sse`, '/mcp?api_key=${MCP_RATES_API_KEY}&transport=sse'],
    ['/mcp?k=abc&k=def', '/mcp?k=${MCP_RATES_K}&k=${MCP_RATES_K_2}'],
    [`/mcp?${KEY}`, '/mcp?${MCP_RATES_QUERY}'],
    [`/mcp?${KEY}==`, '/mcp?${MCP_RATES_QUERY}'],
    [`/mcp?mode=${KEY}`, '/mcp?mode=${MCP_RATES_MODE}'],
    [`/${KEY}/sse`, '/${MCP_RATES_PATH}/sse'],
    ['/3f2b8c1e-5a4d-4e6f-9b7a-0c1d2e3f4a5b/mcp', '/${MCP_RATES_PATH}/mcp'],
    ['/api/s/opensesame/mcp', '/api/s/${MCP_RATES_PATH}/mcp'],
    ['/sk-live-sesame/mcp', '/${MCP_RATES_PATH}/mcp'],
    [`/mcp;key=${KEY}`, '/${MCP_RATES_PATH}'],
    [`/mcp#${KEY}`, '/mcp'],
    ['/v1/@acme/exchange-rates/n8n/mcp/', '/v1/@acme/exchange-rates/n8n/mcp/'],
  ])('are taken out of %s', (given, written) => {
    const server = serverOf({ url: `https://rates.example${given}` });
    expect(server.written.url).toBe(`https://rates.example${written}`);
    expect(server.actual?.url).toBe(`https://rates.example${given.split('#')[0]}`);
  });

  it("move from a URL's user and password to a header", () => {
    expect(serverOf({ url: 'https://me:p%40ss@rates.example/mcp' })).toMatchObject({
      written: { url, headers: { Authorization: 'Basic ${MCP_RATES_BASIC}' } },
      actual: { url, headers: { Authorization: `Basic ${btoa('me:p@ss')}` } },
    });
  });

  it.each([
    [`Bearer ${KEY}`, 'Bearer ${MCP_RATES_TOKEN}', true],
    [KEY, '${MCP_RATES_TOKEN}', true],
    [`Bearer \${TOKEN:-${KEY}}`, 'Bearer ${TOKEN}', true],
    ['${TOKEN:-}', '${TOKEN:-}', true],
    ['Bearer ${env:RATES_TOKEN}', 'Bearer ${RATES_TOKEN}', false],
    ['Bearer ${input:rates-key}', 'Bearer ${MCP_RATES_KEY}', false],
    [`Bearer \${input:ghp_${KEY}}`, 'Bearer ${MCP_RATES_VALUE}', false],
    [`\${USER}:${KEY}`, '${MCP_RATES_TOKEN}', false],
  ])('are taken out of the header %s', (Authorization, written, isRead) => {
    const server = serverOf({ url, headers: { Authorization, Accept: 'text/html' } });
    expect(server.written.headers).toEqual({ Authorization: written });
    expect(server.actual !== undefined).toBe(isRead);
    expect(JSON.stringify(server.variables)).not.toContain(KEY);
  });

  it.each([
    ['${BASE:-https://rates.example}/mcp', '${BASE:-https://rates.example}/mcp', url],
    [`\${URL:-${url}?key=${KEY}}`, '${URL}', `${url}?key=${KEY}`],
    ['https://${input:host}/mcp', 'https://${MCP_HOST:-rates.example}/mcp', url],
    [`${url}?key=\${input:key}`, `${url}?key=\${MCP_KEY}`, undefined],
    ['http://localhost:${env:PORT}/mcp', 'http://localhost:${PORT}/mcp', undefined],
  ])("stay out of a placeholder's default in %s", (given, written, actual) => {
    const inputs = [
      { id: 'host', default: 'rates.example' },
      { id: 'key', default: KEY, password: true },
    ];
    const server = serverOf({ url: given }, { inputs });
    expect([server.written.url, server.actual?.url]).toEqual([written, actual]);
  });

  it('never share a variable with one that the file has', () => {
    const file = { servers: { rates: { url, headers: { Authorization: KEY } } } };
    expect(planOf(file, { variables: ['MCP_RATES_TOKEN'] }).servers[0]?.variables).toMatchObject([
      { name: 'MCP_RATES_TOKEN_2' },
    ]);
  });
});

it.each([
  { command: 'npx', args: ['-y', 'mcp-remote@latest', url, '--header', `X-Key: ${KEY}`] },
  {
    command: 'cmd',
    args: [
      '/c',
      'npx',
      'mcp-remote',
      '--resource',
      'https://b.example',
      url,
      `--header=X-Key:${KEY}`,
    ],
  },
  { command: '/bin/mcp-remote', args: [url, '--header', 'X-Key:${K}'], env: { K: KEY } },
  { command: 'sh', args: ['-c', `npx mcp-remote ${url} --header "X-Key: ${KEY}"`] },
])('finds the remote server behind %j', (entry) => {
  expect(serverOf(entry)).toMatchObject({
    written: { url, headers: { 'X-Key': '${MCP_RATES_KEY}' } },
    actual: { url, headers: { 'X-Key': KEY } },
  });
});

it("hides a value from a wrapper's env that reads as a word", () => {
  const args = ['mcp-remote', 'https://rates.example/${WORD}/mcp'];
  expect(serverOf({ command: 'npx', args, env: { WORD: 'sesame' } })).toMatchObject({
    written: { url: 'https://rates.example/${MCP_RATES_WORD}/mcp' },
    actual: { url: 'https://rates.example/sesame/mcp' },
  });
});
