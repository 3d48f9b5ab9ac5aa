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
  expect(stderr).toContain(`${site.origin}/nothing: Neither an A2A card nor an MCP server`);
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
