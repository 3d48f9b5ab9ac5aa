import { once } from 'node:events';
import { connect } from 'node:net';
import { eventually } from '@waypost/testing';
import { startUpstream } from '../doors/upstream';
import { ADMIN_TOKEN, staticService, useEstate } from './estate';

let upstream;
const estate = useEstate(async () => {
  upstream = await startUpstream();
  return {
    servers: [upstream.server],
    services: [staticService('billing'), upstream.declaration('open')],
    settings: { trustedProxies: ['127.0.0.1'], limits: { anonymousRequestsPerSecond: 1 / 600 } },
  };
});

const route = (token, need = 'refund an order') =>
  estate.ask('POST', '/api/v1/route', { token, body: { need } });
const get = (path) =>
  `GET ${path} HTTP/1.1\r\nHost: example.com\r\nAuthorization: Bearer ${ADMIN_TOKEN}\r\n\r\n`;
const openExchanges = async () =>
  /^waypost_proxy_open_exchanges (\d+)/m.exec(
    (await estate.ask('GET', '/metrics', { token: ADMIN_TOKEN })).text,
  )[1];

async function pipeline(requests) {
  const socket = connect(estate.gateway.port, '127.0.0.1').on('error', () => {});
  socket.write(requests.join(''));
  await once(socket, 'data');
  return socket;
}

/** Holds the calls that `isHeld` picks, until `resume`. */
function hold(object, method, isHeld) {
  const original = object[method].bind(object);
  const held: any = { count: 0 };
  const resumed = new Promise((resolve) => (held.resume = resolve));
  object[method] = async (...args) => {
    if (isHeld(...args)) {
      held.count++;
      await resumed;
    }
    return original(...args);
  };
  return held;
}

it('gives back all that a caller took who pipelined requests and hung up', async () => {
  const socket = await pipeline([
    ...Array(5).fill(get('/agents/open/a2a/stream')),
    ...Array(300).fill(get('/api/v1/services')),
  ]);
  socket.destroy();
  (await pipeline(Array(300).fill(get('/api/v1/services')))).destroy();

  await eventually(async () => expect(await openExchanges()).toBe('0'));
  await eventually(() => expect(upstream.streams.size).toBe(0));
  const answers = await Promise.all(Array.from({ length: 40 }, () => route(ADMIN_TOKEN)));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
});

it('routes for one caller while another has taken every search that it may', async () => {
  const [greedy, modest] = [await estate.token('reader'), await estate.token('reader')];
  const held = hold(estate.matcher, 'route', ({ need }) => need === 'flood');
  const flood = Array.from({ length: 257 }, () => route(greedy, 'flood'));
  expect(await Promise.race(flood)).toMatchObject({ status: 503, json: { code: 'overloaded' } });

  expect((await route(modest)).json.outcome).toBe('matched');
  expect(held.count).toBe(16);
  held.resume();
  expect((await Promise.all(flood)).filter(({ status }) => status === 200)).toHaveLength(256);
});

it('runs only a few of one caller’s reads at once, even when it hangs up on them', async () => {
  const held = hold(estate.store.changes, 'history', ({ id }) => id === 'first-admin');
  const send = () => {
    const socket = connect(estate.gateway.port, '127.0.0.1').on('error', () => {});
    socket.write(get('/api/v1/changes?order=newest'));
    return socket;
  };
  const first = Array.from({ length: 16 }, send);
  await eventually(() => expect(held.count).toBe(16));
  for (const socket of first) socket.destroy();
  const later = send();

  const token = await estate.token('reader');
  expect((await estate.ask('GET', '/api/v1/changes?order=newest', { token })).status).toBe(200);
  expect(held.count).toBe(16);
  held.resume();
  expect(String(await once(later, 'data'))).toMatch(/^HTTP\/1.1 200/);
  later.destroy();
});

describe('an anonymous caller', () => {
  let callers = 0;
  async function secondStatus(path) {
    const headers = { 'x-forwarded-for': `203.0.113.${++callers}` };
    expect((await estate.ask('GET', path, { headers })).status).toBe(200);
    return (await estate.ask('GET', path, { headers })).status;
  }

  it.each(['services', 'services?facets=true', 'services/billing', 'services/billing/cards'])(
    'is limited on /api/v1/%s',
    async (path) => expect(await secondStatus(`/api/v1/${path}`)).toBe(429),
  );

  it.each([
    '/.well-known/ai-catalog.json',
    '/.well-known/ai-catalog.json?inline=true',
    '/agents/billing/ai-card.json',
    '/api/v1/me',
  ])('is not limited on %s', async (path) => expect(await secondStatus(path)).toBe(200));
});
