import { createServer, request as httpRequest } from 'node:http';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { constants, createBrotliCompress, createDeflate, createGzip } from 'node:zlib';
import {
  eventually,
  startA2aAgent,
  startIssuer,
  startMcpServer,
  startWaypost,
} from '@waypost/testing';
import { bearer, MCP_CLIENTS } from '../doors/clients';

const COMPRESSORS = {
  gzip: () => createGzip({ flush: constants.Z_SYNC_FLUSH }),
  deflate: () => createDeflate({ flush: constants.Z_SYNC_FLUSH }),
  br: () => createBrotliCompress({ flush: constants.BROTLI_OPERATION_FLUSH }),
};
const COMPRESSED = [
  ['gzip', 'sessions'],
  ['deflate', 'sse'],
  ['br', 'modern'],
] as const;
const running = [];
const started = async (server) => running[running.push(await server) - 1];

/** Stands before a server, and gives its own origin. `oddities` may be changed while it runs. */
async function inFrontOf({ origin }, oddities) {
  const relay = async (request, response) => {
    const [body, { encoding, delayMs = 0, failing = [] }] = [await buffer(request), oddities];
    const { id, method } = JSON.parse(body.toString() || '{}');
    if (failing.includes(method)) {
      const error = { code: -32603, message: 'The disk is gone' };
      response.writeHead(200, { 'content-type': 'application/json' });
      return response.end(JSON.stringify({ jsonrpc: '2.0', id, error }));
    }
    await sleep(delayMs);
    const sent = httpRequest(origin + request.url, {
      method: request.method,
      headers: request.headers,
    });
    response.once('close', () => sent.destroy());
    sent.on('error', () => response.destroy());
    return sent.end(body).once('response', (answer) => {
      const { 'content-length': _length, ...headers } = answer.headers;
      response.writeHead(answer.statusCode, {
        ...headers,
        ...(encoding && { 'content-encoding': encoding }),
      });
      (encoding ? answer.pipe(COMPRESSORS[encoding]()) : answer).pipe(response);
    });
  };
  const front = createServer((request, response) => {
    relay(request, response).catch(() => response.destroy());
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  running.push({ stop: () => front.close().closeAllConnections() });
  return `http://127.0.0.1:${(front.address() as any).port}`;
}

let waypost, issuer, library, libraryUrl;
const lists = { failing: [] };
const service = async (name) => (await waypost.api('GET', `/services/${name}`)).body;

beforeAll(async () => {
  issuer = await started(startIssuer());
  const services = [];
  for (const [encoding, speaks] of COMPRESSED) {
    const origin = await inFrontOf(await started(startMcpServer({ speaks })), { encoding });
    services.push({ name: encoding, mcp: { url: `${origin}/mcp`, call: 'all' } });
  }
  const agent = await started(startA2aAgent());
  const a2a = async (oddities) => ({
    url: `${await inFrontOf(agent, oddities)}/a2a`,
    skills: [{ id: 'echo', name: 'Echo', description: 'Repeats it' }],
  });
  const slow = { delayMs: 1200 };
  const mcp = {
    url: `${await inFrontOf(await started(startMcpServer()), slow)}/mcp`,
    tools: [{ name: 'echo' }],
  };
  const card = JSON.stringify({ name: 'com.example/library', description: 'Lends books' });
  library = await started(
    startMcpServer({
      prompts: [{ name: 'recommend' }],
      resources: [{ name: 'card', uri: 'mcp://server-card.json', text: card }],
    }),
  );
  libraryUrl = `${await inFrontOf(library, lists)}/mcp`;
  services.push(
    { name: 'agent', a2a: await a2a({ encoding: 'gzip' }) },
    { name: 'slow', health: { timeout: '1m' }, a2a: await a2a(slow), mcp },
    { name: 'hasty', health: { every: '200ms', timeout: '100ms' }, a2a: await a2a(slow), mcp },
    { name: 'library', health: false, drift: 'review', mcp: { url: libraryUrl } },
  );
  waypost = await startWaypost({
    config: {
      services,
      defaults: { health: { timeout: '30s' } },
      mcp: { call: true },
      oidc: { issuer: issuer.origin, audience: 'waypost' },
      limits: { hostRequestsPerSecond: 1000 },
      network: { internet: false, allow: ['127.0.0.1'] },
    },
  });
  await waypost.settled();
}, 180_000);

afterAll(async () => {
  await waypost?.close();
  await Promise.all(running.map((server) => server.stop()));
});

it.each(COMPRESSED)('reads, probes and calls a server that answers in %s (%s)', async (name) => {
  await eventually(async () => expect((await service(name)).health).toBe('up'));
  const client = await MCP_CLIENTS.v1(`${waypost.url}/mcp`);
  const input = { service: name, tool: 'echo', arguments: { a: 1 } };
  const { content } = await client.callTool({ name: 'call_tool', arguments: input });
  await client.close();
  expect(content).toEqual([{ type: 'text', text: 'echo: {"a":1}' }]);
});

it('probes an agent that answers in gzip', () =>
  eventually(async () => expect((await service('agent')).health).toBe('up')));

it('gives a probe of either protocol its health.timeout, and names that as the remedy', async () => {
  const healthOf = async (name) => Object.values((await service(name)).interfaceHealth);
  const down = { state: 'down', detail: expect.stringMatching(/100 ms.*health\.timeout/) };
  await eventually(async () => expect(await healthOf('hasty')).toMatchObject([down, down]));
  await eventually(async () =>
    expect(await healthOf('slow')).toMatchObject([{ state: 'up' }, { state: 'up' }]),
  );
});

it('refuses a health.timeout of more than a minute', async () => {
  const body = { health: { timeout: '61s' }, mcp: { url: libraryUrl } };
  const answer = await waypost.api('PUT', '/services/patient', { body });
  expect([answer.status, JSON.stringify(answer.body)]).toEqual([
    400,
    expect.stringContaining('1m at most'),
  ]);
});

it('keeps what a failing list last gave, for a hosted server and a crawled one', async () => {
  const source = (await waypost.api('POST', '/sources', { body: { url: libraryUrl } })).body;
  await waypost.settled();
  const crawled = (await waypost.api('GET', `/services?source=${source.id}`)).body.items[0].id;
  const read = async (failing) => {
    lists.failing = failing;
    await waypost.api('POST', '/services/library/refresh');
    await waypost.api('POST', `/sources/${source.id}/refresh`);
    await waypost.settled();
    return Promise.all([service('library'), service(crawled)]);
  };
  const before = await read([]);
  for (const failing of [['resources/list', 'prompts/list'], ['resources/read']]) {
    const after = await read(failing);
    expect(after.map(({ revision, drift }) => ({ revision, drift }))).toEqual(
      before.map(({ revision, drift }) => ({ revision, drift })),
    );
    const { problems } = (await waypost.api('GET', `/sources/${source.id}`)).body;
    expect(problems).toMatchObject(
      failing.map(() => ({ severity: 'warning', code: 'list-unread' })),
    );
  }

  library.options.tools = [{ name: 'lend' }];
  const [hosted, external] = await read(['resources/list']);
  expect(hosted.drift.differences.map(({ kind }) => kind).sort()).toEqual(['added', 'removed']);
  expect(external.description).toBe('Lends books');
  expect(external.interfaces[0].capabilities.map(({ name }) => name).sort()).toEqual([
    'card',
    'lend',
    'recommend',
  ]);
});

it('takes a token whose audience is the resource that /mcp advertises, and a subscription', async () => {
  const metadata = await fetch(`${waypost.url}/.well-known/oauth-protected-resource/mcp`);
  const { resource } = (await metadata.json()) as any;
  const token = await issuer.sign({ aud: resource });
  const client = await MCP_CLIENTS.v2(`${waypost.url}/mcp`, bearer(token));
  const subscription = await client.listen({
    toolsListChanged: true,
    resourcesListChanged: true,
    resourceSubscriptions: ['mcp://server-card.json'],
  });
  expect(subscription.honoredFilter).toEqual({});
  await subscription.closed;
  await client.close();
  expect((await waypost.api('GET', '/me', { token })).status).toBe(401);
});
