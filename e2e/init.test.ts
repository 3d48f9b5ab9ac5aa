import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfig } from '@waypost/runtime';
import {
  catalogOf,
  runWaypost,
  startA2aAgent,
  startMcpServer,
  startPublisher,
  useTempFolders,
} from '@waypost/testing';
import type { A2aAgent, McpTestServer, Publisher } from '@waypost/testing';

const folder = useTempFolders();
let agent: A2aAgent;
let server: McpTestServer;
let site: Publisher;
let cwd: string;

beforeAll(async () => {
  agent = await startA2aAgent({ name: 'Billing\nsigning: {}' });
  server = await startMcpServer({ name: 'billing signing' });
  site = await startPublisher();
  site.serve('/list.json', catalogOf([]));
});
beforeEach(() => void (cwd = folder()));
afterAll(() => Promise.all([agent, server, site].map((running) => running.stop())));

const init = (...args: string[]) => runWaypost(['init', ...args], { cwd });
const text = () => readFileSync(join(cwd, 'waypost.yaml'), 'utf8');

async function written(env = {}) {
  const { config, problems } = await loadConfig(join(cwd, 'waypost.yaml'), env);
  expect(problems).toEqual([]);
  return { ...config!, services: config!.services.map(({ declaration }) => declaration) };
}

it('writes what each URL speaks, says what will be public, and lists those that failed', async () => {
  const list = [server.origin, `${site.origin}/list.json`, `${site.origin}/nothing`, agent.origin];
  writeFileSync(join(cwd, 'urls.txt'), `\uFEFF# ours\r\n${list.join('\r\n')}\r\n`);
  const { status, stdout, stderr } = await init(
    agent.origin,
    '--from',
    'urls.txt',
    '--domain',
    'https://Example.com/',
  );
  expect(status).toBe(1);
  expect(stderr).toContain(`${site.origin}/nothing: No A2A card, MCP server, OpenAPI document`);
  expect(stdout).toMatch(/will be public.*billing-signing +a2a.*internal address/s);
  expect(await written()).toMatchObject({
    settings: { host: { domain: 'example.com', publicUrl: 'https://example.com' } },
    services: [
      { name: 'billing-signing', a2a: { url: agent.origin } },
      { name: 'billing-signing-2', mcp: { url: server.endpoint } },
    ],
    sources: [{ url: `${site.origin}/list.json` }],
  });
});

it('never replaces a file unasked, and keeps its comments when adding to it', async () => {
  expect((await init()).status).toBe(0);
  writeFileSync(join(cwd, 'waypost.yaml'), `# mine\n${text()}`);
  expect(await init(agent.origin)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--append'),
  });
  await init(agent.origin, '--append', '--header', 'Authorization: Bearer hunter2');
  await init(agent.origin, '--append');
  expect(text()).toMatch(/^# mine\n/);
  expect(text()).not.toContain('hunter2');
  expect((await written({ READ_WITH_AUTHORIZATION: 'set' })).services).toMatchObject([
    { a2a: { readWith: { headers: { Authorization: 'set' } } } },
  ]);
});

it('records the tools of a stdio server as text, never as variables', async () => {
  const description = 'Reads ${HOME} and $${PATH}';
  const sdk = (path: string) =>
    JSON.stringify(require.resolve(`@modelcontextprotocol/sdk/server/${path}.js`));
  writeFileSync(
    join(cwd, 'server.cjs'),
    `const server = new (require(${sdk('mcp')}).McpServer)({ name: 'Files', version: '2.0.0' });
     server.registerTool('read', { description: ${JSON.stringify(description)} }, () => ({ content: [] }));
     server.connect(new (require(${sdk('stdio')}).StdioServerTransport)());`,
  );
  expect(
    (await init('--stdio', '--', process.execPath, 'server.cjs', '--token', 'hunter2')).status,
  ).toBe(0);
  expect(text()).not.toContain('hunter2');
  expect((await written()).services).toMatchObject([
    {
      name: 'files',
      mcp: { packages: [{ transport: { type: 'stdio' } }], tools: [{ name: 'read', description }] },
    },
  ]);
});

it('writes nothing when the command is no MCP server', async () => {
  const { status, stderr } = await init('--stdio', '--', process.execPath, '--version');
  expect([status, existsSync(join(cwd, 'waypost.yaml'))]).toEqual([1, false]);
  expect(stderr).toContain('did not answer as an MCP server');
});

it('names protected servers apart, and warns of a description that is only a name', async () => {
  const locked = await startMcpServer({ protection: { token: 'x' } });
  const { stdout } = await init(locked.endpoint, server.endpoint).finally(() => locked.stop());
  expect(stdout).toContain(`mcp-${new URL(locked.origin).port}: The MCP server needs credentials`);
  expect(stdout).toContain('billing-signing: The service has no description beyond its name');
});

describe("importing an MCP host's configuration", () => {
  const SECRET = 'Zq81xKp02LmT7vR4';
  let locked: McpTestServer;
  beforeAll(async () => {
    locked = await startMcpServer({ name: `echo ${SECRET}`, protection: { token: SECRET } });
  });
  afterAll(() => locked.stop());

  it('writes no secret, runs no command, and keeps what needs credentials private', async () => {
    const servers = {
      Rates: { type: 'http', url: server.endpoint },
      ledger: {
        command: 'npx',
        args: ['mcp-remote', locked.endpoint, '--header', 'Authorization:${AUTH}'],
        env: { AUTH: `Bearer ${SECRET}` },
      },
      search: { url: `${server.endpoint}?key=${SECRET}` },
      gone: { url: `${site.origin}/${SECRET}/mcp` },
      login: { url: locked.endpoint },
      asked: { url: `${site.origin}/asked`, headers: { 'X-Api-Key': '${env:OWN_KEY}' } },
      files: {
        command: process.execPath,
        args: ['-e', 'require("fs").writeFileSync("ran", "")', SECRET],
        env: { KEY: SECRET },
      },
    };
    const json = `\uFEFF// ours\r\n${JSON.stringify({ servers }).replace(/}$/, ',}')}`;
    writeFileSync(join(cwd, 'mcp.json'), json, 'utf16le');
    const { status, stdout, stderr } = await runWaypost(['init', '--from', 'mcp.json'], {
      cwd,
      env: { OWN_KEY: 'mine' },
    });
    expect(status).toBe(1);
    expect(stdout + stderr + text()).not.toContain(SECRET);
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
    expect(JSON.stringify(site.requests)).not.toContain('/asked');
    expect(stderr).toMatch(/never runs from a file: files\..*--stdio/s);
    expect(stdout).toMatch(
      /be public.*rates +mcp +1 capability.*be private.*ledger +mcp +1 capability.*MCP_LEDGER_TOKEN.*OWN_KEY.*gone: It could not be read/s,
    );

    const env = { MCP_LEDGER_TOKEN: 'a', MCP_SEARCH_KEY: 'b', MCP_GONE_PATH: 'c', OWN_KEY: 'd' };
    const hidden = (name: string, mcp: object) => ({ name, visibility: 'private', mcp });
    expect((await written(env)).services).toEqual([
      { name: 'rates', mcp: { url: server.endpoint } },
      hidden('ledger', {
        url: locked.endpoint,
        readWith: { headers: { Authorization: 'Bearer a' } },
      }),
      hidden('search', { url: `${server.endpoint}?key=b`, proxy: true }),
      hidden('gone', { url: `${site.origin}/c/mcp`, proxy: true }),
      hidden('login', { url: locked.endpoint, auth: { schemes: ['bearer'] } }),
      hidden('asked', {
        url: `${site.origin}/asked`,
        readWith: { headers: { 'X-Api-Key': 'd' } },
        auth: { schemes: ['apiKey'], apiKey: { in: 'header', name: 'X-Api-Key' } },
      }),
    ]);

    const before = text();
    expect((await init('--from', 'mcp.json', '--append')).status).toBe(0);
    expect(text()).toBe(before);
  });

  it('writes nothing for a file that has only commands', async () => {
    writeFileSync(join(cwd, '.mcp.json'), '{"mcpServers": {"files": {"command": "files"}}}');
    const { status, stderr } = await init('--from', '.mcp.json');
    expect([status, existsSync(join(cwd, 'waypost.yaml'))]).toEqual([1, false]);
    expect(stderr).toContain('no remote server to import');
  });
});
