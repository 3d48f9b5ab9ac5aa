import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { eventually } from '@waypost/testing';
import { limitConnections } from './connection-limit';
import { createHttpServer } from './server';

const GET = 'GET / HTTP/1.1\r\nHost: a\r\n\r\n';
const PATIENT = { headersMs: 60_000, requestMs: 60_000, unreadMs: 60_000 };
let server;

async function start(handler, timeouts = {}) {
  server = createHttpServer({ answer: () => false }, handler, { ...PATIENT, ...timeouts });
  await once(server.listen(0, '127.0.0.1'), 'listening');
}

function send(bytes) {
  const socket = connect(server.address().port, '127.0.0.1').on('error', () => {});
  socket.write(bytes);
  return socket;
}

afterEach(() => server.close().closeAllConnections());

it('answers pipelined requests in order, and names the limit to one too many', async () => {
  let served = 0;
  await start((_request, response) => setImmediate(() => response.end(`<${served++}>`)));
  const answers = await text(send(GET.repeat(1100)));
  expect(answers.match(/<\d+>/g)).toEqual(Array.from({ length: 1025 }, (_, n) => `<${n}>`));
  expect(answers).toContain('More than 1024 requests are pipelined');
});

it('starts no request that waited behind another when its caller left', async () => {
  const started = [];
  await start((_request, response) => started.push(response));
  const socket = send(GET.repeat(10));
  await eventually(() => started.length > 0);
  socket.destroy();
  await once(started[0], 'close');
  expect(started).toHaveLength(1);
});

it('cuts a caller who takes nothing of its answer, but not a stream that is silent', async () => {
  const responses = [];
  await start((_request, response) => responses.push(response), { unreadMs: 500 });
  send(GET);
  await eventually(() => responses.length === 1);
  await once(responses[0], 'timeout');
  send(GET).pause();
  await eventually(() => responses.length === 2);
  await once(responses[1].end(Buffer.alloc(64 * 1024 * 1024)), 'close');
  expect(responses[0].destroyed).toBe(false);
});

it('cuts a caller whose headers never end', async () => {
  await start(() => {}, { headersMs: 100 });
  expect(await text(send('GET / HTTP/1.1\r\n'))).toContain('408');
});

it('refuses connections past the limit until one closes, but never a trusted proxy’s', async () => {
  let trusted = [];
  await start((_request, response) => response.end());
  limitConnections(server, () => trusted, { shared: 1, reserved: 1 });
  const answer = async (socket) => String(await once(socket, 'data'));
  const first = send(GET);
  expect(await answer(first)).toContain('200 OK');
  expect(await answer(send(''))).toContain('More than 1 connections are open');
  first.destroy();
  await eventually(async () => (await answer(send(GET))).includes('200 OK'));
  trusted = ['127.0.0.1'];
  expect(await answer(send(GET))).toContain('200 OK');
});
