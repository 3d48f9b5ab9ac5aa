import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import { eventually, startPublisher, startWaypost } from '@waypost/testing';
import { Client } from 'undici';
import { ask, bearer } from './clients';
import { startUpstream } from './upstream';

let waypost, upstream, backend, gone;
const at = (path) => `${waypost.url}/agents/${path}`;

/** Sends the path and headers as they are given, which `fetch` would tidy. */
async function raw(path, options = {}) {
  const client = new Client(waypost.url);
  const { statusCode, headers, body } = await client.request({ method: 'GET', path, ...options });
  const bytes = Buffer.from(await body.arrayBuffer());
  await client.destroy();
  return { status: statusCode, headers, bytes };
}

beforeAll(async () => {
  upstream = await startUpstream();
  backend = upstream.server;
  gone = await startPublisher();
  const direct = { url: `${backend.origin}/rpc`, skills: [] };
  waypost = await startWaypost({
    config: {
      network: { allow: ['127.0.0.1'] },
      services: [
        upstream.declaration('open'),
        upstream.declaration('secret', { visibility: 'private', owner: 'people' }),
        upstream.declaration('direct', { a2a: direct }),
        upstream.declaration('slash', {
          mcp: { url: `${backend.origin}/mounted`, proxy: true, tools: [] },
        }),
        upstream.declaration('gone', { a2a: { url: gone.origin, proxy: true, skills: [] } }),
      ],
    },
  });
  await waypost.settled();
}, 180_000);

afterAll(() => Promise.all([waypost?.close(), backend?.stop(), gone?.stop()]));
beforeEach(() => void backend.takeRequests());

it.each([
  ['application/json', Buffer.from('{ "id": 12345678901234567890,\n "id": 1.0 }')],
  ['not a type', randomBytes(3 * 1024 * 1024)],
])('passes a body of the type "%s" byte for byte', async (type, body) => {
  const { bytes } = await raw('/agents/open/a2a', {
    method: 'POST',
    body,
    headers: { 'content-type': type },
  });
  expect(bytes.equals(body)).toBe(true);
});

it('passes the sub-path, the query and the status, and tries only once', async () => {
  const body = gzipSync('busy');
  backend.handle('/rpc/tasks/1:cancel', (_request, response) =>
    response.writeHead(503, { 'retry-after': '1', 'content-encoding': 'gzip' }).end(body),
  );
  const answer = await raw('/agents/open/a2a/tasks/1:cancel?a=%2F');
  expect(answer).toMatchObject({ status: 503, headers: { 'retry-after': '1' }, bytes: body });
  expect(backend.requests.map(({ path }) => path)).toEqual(['/rpc/tasks/1:cancel?a=%2F']);
});

it('passes the service’s headers up, and none that are Waypost’s or the domain’s', async () => {
  const passed = {
    authorization: 'Bearer its-own',
    'mcp-param-region': 'eu',
    'last-event-id': '7',
  };
  const own = { 'waypost-authorization': `Bearer ${waypost.adminToken}`, cookie: 'session=1' };
  await raw('/agents/secret/mcp/', {
    headers: {
      ...passed,
      ...own,
      origin: waypost.url,
      'x-forwarded-for': '192.0.2.1',
      'x-original-url': '/admin',
    },
  });
  expect(backend.requests[0].path).toBe('/mcp');
  expect(backend.requests[0].headers).toEqual({
    ...passed,
    host: new URL(backend.origin).host,
    connection: 'keep-alive',
    'x-forwarded-for': '127.0.0.1',
    'x-forwarded-host': new URL(waypost.url).host,
    'x-forwarded-proto': 'http',
  });
});

it('drops a token of Waypost’s that is sent as the service’s', async () => {
  const { body } = await waypost.api('POST', '/tokens', { body: { name: 'ci', role: 'reader' } });
  for (const token of [waypost.adminToken, body.token])
    await ask(at('open/a2a'), {}, bearer(token));
  expect(backend.requests.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    undefined,
  ]);
});

it('lets no answer act as a page of the domain, or show an internal address', async () => {
  const sent = {
    'set-cookie': 'a=1',
    'content-security-policy': 'default-src *',
    'x-accel-redirect': '/internal',
    'mcp-session-id': 's1',
    location: `${backend.origin}/rpc/tasks/1`,
    'content-location': `${backend.origin}/admin`,
  };
  backend.handle('/rpc/page', (_request, response) =>
    response.writeHead(201, sent).end('<script>'),
  );
  const { headers } = await raw('/agents/open/a2a/page');
  expect(headers).toMatchObject({
    'content-security-policy': 'sandbox',
    'x-content-type-options': 'nosniff',
  });
  expect(headers).toMatchObject({ 'mcp-session-id': 's1', location: at('open/a2a/tasks/1') });
  expect(Object.keys(headers).join()).not.toMatch(/set-cookie|x-accel-redirect|content-location/);
});

it('reaches a backend that redirects its endpoint to the form with a slash', async () => {
  backend.redirect('/mounted', `${backend.origin}/mounted/`, 307);
  backend.serve('/mounted/', { reached: true });
  expect((await ask(at('slash/mcp'))).json).toEqual({ reached: true });
});

it.each([
  'open/a2a/../mcp',
  'open/a2a/%2e%2e/mcp',
  'open/a2a/..%2Fmcp',
  'open/a2a/%252e%252e/mcp',
  'open/a2a/..\\mcp',
  'open/mcp/other',
  'direct/a2a',
])('sends nothing upstream for /agents/%s', async (path) => {
  expect([400, 404]).toContain((await raw(`/agents/${path}`)).status);
  expect(backend.requests).toEqual([]);
});

it('hides a private service as a missing one, unless Waypost’s own header has a token', async () => {
  const missing = await ask(at('nothing/a2a'), {});
  const hidden = await ask(at('secret/a2a'), {}, bearer(waypost.adminToken));
  expect([hidden.status, hidden.text, backend.requests]).toEqual([404, missing.text, []]);
  const { status, headers } = await ask(
    at('secret/a2a'),
    {},
    { 'waypost-authorization': `Bearer ${waypost.adminToken}` },
  );
  expect([status, headers.get('cache-control')]).toEqual([200, 'private, no-store']);
});

it('keeps pages of other sites from an MCP server, and answers CORS for its own', async () => {
  expect((await ask(at('open/mcp'), {}, { origin: 'https://other.example' })).status).toBe(403);
  const preflight = await raw('/agents/open/mcp', {
    method: 'OPTIONS',
    headers: { origin: waypost.url, 'access-control-request-headers': 'mcp-param-region' },
  });
  expect(preflight).toMatchObject({
    status: 204,
    headers: { 'access-control-allow-headers': 'mcp-param-region' },
  });
  expect(backend.requests).toEqual([]);
  const { headers } = await ask(at('open/mcp'), {}, { origin: waypost.url });
  expect(headers.get('access-control-expose-headers')).toContain('Mcp-Session-Id');
});

it('answers 502, without the address, when the upstream is down', async () => {
  await gone.stop();
  const { status, json, text } = await ask(at('gone/a2a'), {});
  expect([status, json.code]).toEqual([502, 'upstream-failed']);
  expect(text).not.toContain('127.0.0.1');
});

it.each([
  ['open/a2a/early', 413],
  ['gone/a2a', 502],
])('keeps a connection usable when %s answers %d before the body is sent', async (path, status) => {
  await gone.stop();
  backend.handle('/rpc/early', (_request, response) => response.writeHead(413).end());
  const body = 'x'.repeat(4 * 1024 * 1024);
  const post = (to, length) =>
    `POST /agents/${to} HTTP/1.1\r\nHost: waypost\r\nContent-Length: ${length}\r\n\r\n`;
  let received = '';
  const socket = connect(Number(new URL(waypost.url).port), '127.0.0.1');
  socket.on('data', (chunk) => (received += chunk.toString()));
  socket.write(`${post(path, body.length + 1)}x`);
  await eventually(() => received.startsWith(`HTTP/1.1 ${status}`));
  socket.write(`${body}${post('open/a2a', 4)}next`);
  await eventually(() => expect(received).toMatch(/HTTP\/1.1 200[^]*next/));
  socket.destroy();
});

it('passes repeated headers, and the bytes of one that is not ASCII', async () => {
  const name = Buffer.from('résumé 請求').toString('latin1');
  backend.handle('/rpc/file', (_request, response) =>
    response.writeHead(200, ['x-name', name, 'x-tag', 'a', 'x-tag', 'b']).end(Buffer.from('ok')),
  );
  const { headers } = await raw('/agents/open/a2a/file', { headers: { 'x-name': name } });
  expect(headers).toMatchObject({ 'x-name': name, 'x-tag': ['a', 'b'] });
  expect(backend.requests[0].headers['x-name']).toBe(name);
});

it.each(['HEAD', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'])('passes the method %s', async (method) => {
  expect((await raw('/agents/open/a2a', { method })).status).toBe(200);
  expect(backend.requests).toMatchObject([{ method }]);
});

it('does not send a call again when its upstream hangs up on it', async () => {
  await ask(at('open/a2a'), {});
  backend.handle('/rpc/drop', (request) => request.socket.destroy());
  expect((await ask(at('open/a2a/drop'), {})).status).toBe(502);
  expect(backend.requests.map(({ path }) => path)).toEqual(['/rpc', '/rpc/drop']);
});

describe('a stream', () => {
  afterEach(() => eventually(() => upstream.streams.size === 0));

  it('gets its headers before any event, and is aborted upstream when its caller leaves', async () => {
    const response = await fetch(at('open/a2a/stream'));
    expect([response.headers.get('x-accel-buffering'), upstream.streams.size]).toEqual(['no', 1]);
    await response.body?.cancel();
  });

  it('is aborted upstream when its caller leaves before the headers', async () => {
    backend.handle('/rpc/silent', (_request, response) => {
      upstream.streams.add(response.once('close', () => upstream.streams.delete(response)));
    });
    const leaving = new AbortController();
    const asked = fetch(at('open/a2a/silent'), {
      method: 'POST',
      body: '{}',
      signal: leaving.signal,
    });
    await eventually(() => upstream.streams.size === 1);
    leaving.abort();
    await expect(asked).rejects.toThrow(/aborted/);
  });

  it('breaks off when the upstream does', async () => {
    const response = await fetch(at('open/a2a/stream'));
    for (const stream of upstream.streams) stream.destroy();
    await expect(response.text()).rejects.toThrow(/terminated/);
  });

  it.each([
    ['quarantined', (path) => waypost.api('POST', `${path}/quarantine`)],
    ['removed', (path) => waypost.api('DELETE', path)],
    [
      'hidden',
      (path) =>
        waypost.api('PUT', path, {
          body: upstream.declaration('hidden', { visibility: 'private' }),
        }),
    ],
  ])('is cut when its service is %s', async (name, act) => {
    await waypost.api('PUT', `/services/${name}`, { body: upstream.declaration(name) });
    await waypost.settled();
    const ending = (await fetch(at(`${name}/a2a/stream`))).text().catch((error) => error.message);
    await act(`/services/${name}`);
    expect(await ending).toBe('terminated');
    expect((await ask(at(`${name}/a2a`), {})).status).toBe(404);
  });
});
