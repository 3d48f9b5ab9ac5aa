import { generateAgentCardSignature } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { discoverOAuthProtectedResourceMetadata } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import {
  a2aCard,
  eventually,
  startA2aAgent,
  startIssuer,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import { ClientFactory as LegacyClientFactory } from 'a2a-sdk-0.3/client';
import { generateKeyPair } from 'jose';
import { startAskingServer } from './asking-server';
import { a2aMessage, ask, bearer, IDENTITY, legacyA2aMessage, MCP_CLIENTS } from './clients';

/** An upstream waits here in mid-stream until its client has seen the last event, so buffering would hang. */
let release = () => {};
const released = () => new Promise<void>((resolve) => (release = resolve));

async function* inPieces() {
  const seen = released();
  yield 'first';
  await seen;
  yield 'second';
}

async function slowTool(_input, { progress }) {
  const seen = released();
  await progress(1);
  await seen;
  return 'done';
}

let waypost, agent, misnamed, unused, asking, servers, issuer;
const at = (path) => `${waypost.url}/agents/${path}`;

beforeAll(async () => {
  issuer = await startIssuer();
  agent = await startA2aAgent({
    reply: (text) => (text === 'stream' ? inPieces() : `You said ${text}`),
  });
  // Its signed card names a port where it does not listen, as one behind a port mapping does.
  unused = await startPublisher();
  const { privateKey } = await generateKeyPair('ES256');
  const sign = generateAgentCardSignature(privateKey, { alg: 'ES256', kid: 'own', typ: 'JOSE' });
  const card = a2aCard('misnamed', `${unused.origin.replace('127.0.0.1', 'localhost')}/a2a`);
  misnamed = await startA2aAgent({ name: 'misnamed', card: (await sign(card as any)) as any });
  asking = await startAskingServer();
  const tools = [{ name: 'slow', run: slowTool }, { name: 'echo' }];
  servers = {
    stateless: await startMcpServer({ tools }),
    sessions: await startMcpServer({ tools, speaks: 'sessions' }),
    old: await startMcpServer({ tools, speaks: 'sse' }),
    hr: await startMcpServer({
      tools,
      protection: { token: 'hr-token', issuer: issuer.origin, scopes: ['hr'] },
    }),
  };
  const auth = { schemes: ['oauth2' as const], issuer: issuer.origin, scopes: ['hr'] };
  const readWith = { headers: { Authorization: 'Bearer hr-token' } };
  waypost = await startWaypost({
    config: {
      defaults: { proxy: true, health: false },
      services: [
        { name: 'echo', a2a: { url: agent.origin } },
        { name: 'misnamed', a2a: { url: misnamed.origin } },
        { name: 'asking', mcp: { url: `${asking.origin}/mcp`, tools: [{ name: 'paint' }] } },
        ...['stateless', 'sessions', 'old'].map((name) => ({
          name,
          mcp: { url: servers[name].endpoint },
        })),
        { name: 'hr', visibility: 'unlisted', mcp: { url: servers.hr.endpoint, auth, readWith } },
      ],
    },
  });
  await waypost.settled();
}, 180_000);

afterAll(() =>
  Promise.all([
    waypost?.close(),
    ...[agent, misnamed, unused, asking, issuer, ...Object.values<any>(servers)].map((one) =>
      one.stop(),
    ),
  ]),
);

it('leaves no internal address in the catalog or the cards', async () => {
  const { text } = await ask(`${waypost.url}/.well-known/ai-catalog.json?inline=true`);
  expect(text).toContain(at('echo/a2a'));
  expect(new Set(text.match(/(?:127\.0\.0\.1|localhost):\d+/g))).toEqual(
    new Set([new URL(waypost.url).host]),
  );
});

it('carries plain and streaming calls of the A2A 1.0 client', async () => {
  const client = await new ClientFactory().createFromUrl(at('echo/'));
  expect(await client.sendMessage(a2aMessage([{ text: 'hi' }]))).toMatchObject({
    parts: [{ content: { value: 'You said hi' } }],
  });
  const kinds = [];
  for await (const { payload } of client.sendMessageStream(a2aMessage([{ text: 'stream' }]))) {
    kinds.push(payload?.$case);
    if (payload?.$case === 'artifactUpdate') release();
  }
  expect(kinds).toEqual(['task', 'artifactUpdate', 'artifactUpdate', 'statusUpdate']);
});

it('carries plain and streaming calls of the A2A 0.3 client', async () => {
  const client = await new LegacyClientFactory().createFromUrl(at('echo/'));
  expect(await client.sendMessage(legacyA2aMessage('hi'))).toMatchObject({
    parts: [{ text: 'You said hi' }],
  });
  const kinds = [];
  for await (const { kind } of client.sendMessageStream(legacyA2aMessage('stream'))) {
    kinds.push(kind);
    if (kind === 'artifact-update') release();
  }
  expect(kinds).toEqual(['task', 'artifact-update', 'artifact-update', 'status-update']);
});

it('reaches an agent whose card names another address, and drops the signature that this voids', async () => {
  const client = await new ClientFactory().createFromUrl(at('misnamed/'));
  await client.sendMessage(a2aMessage([{ text: 'hi' }]));
  expect([misnamed.messages, unused.requests]).toEqual([['hi'], []]);
  expect((await ask(misnamed.cardUrl)).json.signatures).toHaveLength(1);
  expect((await ask(at('misnamed/.well-known/agent-card.json'))).json.signatures).toBeUndefined();
});

it('carries a question that a tool asks in mid-call, and its answer', async () => {
  const client = new Client(IDENTITY, { capabilities: { elicitation: {} } });
  client.setRequestHandler(ElicitRequestSchema, () => ({
    action: 'accept',
    content: { colour: 'red' },
  }));
  await client.connect(new StreamableHTTPClientTransport(new URL(at('asking/mcp'))));
  const { content } = await client.callTool({ name: 'paint' });
  await client.close();
  expect(content).toEqual([{ type: 'text', text: 'Painted red' }]);
});

async function overSse(url) {
  const client = new Client(IDENTITY);
  await client.connect(new SSEClientTransport(new URL(url)));
  return client;
}

it.each([
  ['v1', 'stateless'],
  ['v1', 'sessions'],
  ['v2', 'stateless'],
  ['sse', 'old'],
])(
  'carries plain and streaming calls of the MCP %s client to the %s server',
  async (line, name) => {
    const { remotes } = (await ask(at(`${name}/mcp/server-card`))).json;
    const client = await { ...MCP_CLIENTS, sse: overSse }[line](remotes[0].url);
    const plain = await client.callTool({ name: 'echo', arguments: { n: 1 } });
    const options = { onprogress: () => release() };
    const slow = await client.callTool(
      { name: 'slow' },
      ...(line === 'v2' ? [options] : [undefined, options]),
    );
    await client.close();
    expect([plain.content[0].text, slow.content[0].text]).toEqual(['echo: {"n":1}', 'done']);
  },
);

it('ends an HTTP+SSE session with its client', async () => {
  const client = await overSse(at('old/mcp'));
  expect(servers.old.sessions.size).toBeGreaterThan(0);
  await client.close();
  await eventually(() => servers.old.sessions.size === 0);
});

it('leads a stock client to the issuer of a protected service, and lends it no credential', async () => {
  const metadataUrl = `${waypost.url}/.well-known/oauth-protected-resource/agents/hr/mcp`;
  const refused = await ask(at('hr/mcp'), {});
  expect(refused.status).toBe(401);
  expect(refused.headers.get('www-authenticate')).toBe(`Bearer resource_metadata="${metadataUrl}"`);
  expect(await discoverOAuthProtectedResourceMetadata(at('hr/mcp'))).toEqual({
    resource: at('hr/mcp'),
    authorization_servers: [issuer.origin],
    scopes_supported: ['hr'],
    bearer_methods_supported: ['header'],
  });
  const client = await MCP_CLIENTS.v1(at('hr/mcp'), bearer('hr-token'));
  expect((await client.listTools()).tools).toHaveLength(2);
  await client.close();
});

it('warns that the backend names its internal address as its resource', async () => {
  expect(JSON.stringify((await waypost.api('GET', '/declarations/hr')).body)).toContain(
    'resource-mismatch',
  );
});
