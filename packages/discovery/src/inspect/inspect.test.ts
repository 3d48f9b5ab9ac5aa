import { unmetRequirements } from '@waypost/matching';
import { inspectionRequestSchema, inspectionSchema } from '@waypost/model';
import { useTestResources } from '@waypost/outbound/testing';
import {
  a2aCard,
  catalogOf,
  startA2aAgent,
  startMcpServer,
  startPublisher,
} from '@waypost/testing';
import type { Publisher } from '@waypost/testing';
import { inspect } from './inspect';

const resources = useTestResources();
const CARD = 'https://a.example/.well-known/agent-card.json';
const card = (more = {}, endpoint = 'https://a.example/a2a') => a2aCard('billing', endpoint, more);
let site: Publisher;

beforeEach(async () => void (site = await resources.started(startPublisher())));

async function run(request: object, options = {}) {
  const outbound = resources.outbound({ network: site.network() });
  const all = { outbound, namedBy: 'operator', unmetRequirements, ...options } as const;
  return inspectionSchema.parse(
    await inspect(inspectionRequestSchema.parse({ url: CARD, everyMs: 0, ...request }), all),
  );
}

const states = ({ checklist }: any) =>
  Object.fromEntries(checklist.map(({ code, state }: any) => [code, state]));

describe.each([CARD, 'a.example'])('inspecting %s', (url) => {
  it.each([
    ['not-found', () => {}],
    ['unreachable', () => site.stop()],
    ['needs-auth', () => site.fault(CARD, { status: 401 })],
    [
      'bot-challenge',
      () => site.fault(CARD, { status: 403, headers: { 'cf-mitigated': 'challenge' } }),
    ],
    ['html', () => site.serve(CARD, '<!doctype html><html>Welcome</html>')],
    ['invalid-json', () => site.serve(CARD, '{"name": ')],
    ['insecure-interface', () => site.serve(CARD, card({}, 'http://a.example/a2a'))],
    ['endpoint', () => site.serve(CARD, card({}, 'ask us'))],
    ['no-services', () => site.serve(CARD, catalogOf([]))],
    ['requirements-not-met', () => site.serve(CARD, card({ capabilities: {} }))],
  ])('tells apart %s', async (code, arrange) => {
    await arrange();
    const require = code === 'endpoint' ? {} : { streaming: true };
    expect(await run({ url, require })).toMatchObject({ verdict: 'rejected', cause: { code } });
  });
});

it('finds agents and servers on loopback ready, plain HTTP and all', async () => {
  const [agent, server] = await Promise.all([
    resources.started(startA2aAgent()),
    resources.started(startMcpServer()),
  ]);
  for (const url of [agent.origin, server.endpoint]) {
    const inspection = await run({ url });
    expect([inspection.verdict, states(inspection).https]).toEqual(['ready', 'pass']);
  }
});

it('gives the reason why an entry’s card could not be read', async () => {
  site.serveAgents('a.example', ['billing']);
  site.fault('/cards/billing.json', { status: 401 });
  expect((await run({ url: 'a.example' })).cause?.code).toBe('needs-auth');
});

it('counts requests, 304s and verdicts apart', async () => {
  site.serve(CARD, card());
  const onRound = (_round: unknown, number: number) =>
    number === 2 && site.serve(CARD, card({ capabilities: {} }));
  const { counters, verdict } = await run({ repeat: 3, require: { streaming: true } }, { onRound });
  expect(verdict).toBe('rejected');
  expect(counters).toEqual({
    requests: 3,
    notModified: 1,
    freshHits: 0,
    ready: 2,
    rejected: 1,
    sideRequests: 1,
  });
  expect(site.requests).toHaveLength(4);
});

it('shows when max-age hides a newer version', async () => {
  site.serve(CARD, card(), { 'cache-control': 'max-age=600' });
  const onRound = (_round: unknown, number: number) =>
    number === 2 && site.serve(CARD, card({ version: '2.0.0' }));
  const { counters, rounds } = await run({ repeat: 4 }, { onRound });
  expect(counters).toMatchObject({ requests: 1, freshHits: 3, ready: 4 });
  expect(rounds.map(({ hidden }) => hidden.length)).toEqual([0, 0, 1, 1]);
  expect(rounds[3]?.services[0]?.service.version).toBe('1.0.0');
  expect(site.requests).toHaveLength(counters.requests + counters.sideRequests);
});

it('passes a domain that does everything right', async () => {
  const headers = { 'cache-control': 'max-age=60', 'access-control-allow-origin': '*' };
  const entry = {
    identifier: 'urn:air:a.example:billing',
    displayName: 'Billing',
    type: 'application/a2a-agent-card+json',
    url: CARD,
  };
  site.serve(CARD, card(), headers);
  site.serve('/.well-known/ai-catalog.json', catalogOf([entry]), headers);
  expect(new Set(Object.values(states(await run({ url: 'a.example' }))))).toEqual(
    new Set(['pass']),
  );
});

it.each([CARD, 'a.example'])(
  'reads %s as a client would, and says what a crawler would meet',
  async (url) => {
    site.serve(CARD, card(), { 'content-type': 'text/plain' });
    site.serve('/robots.txt', 'User-agent: *\nDisallow: /');
    const inspection = await run({ url });
    expect(inspection.verdict).toBe('ready');
    expect(states(inspection)).toMatchObject({
      robots: 'fail',
      cors: 'warn',
      caching: 'warn',
      'content-type': 'warn',
    });
  },
);

it('rejects a server that it asked and found down', async () => {
  const server = await resources.started(startMcpServer());
  site.fault('https://a.example/mcp', { status: 503 });
  const entry = (name: string, url: string) => ({
    identifier: `urn:air:a.example:${name}`,
    type: 'application/mcp-server-card+json',
    data: { name, remotes: [{ type: 'streamable-http', url }] },
  });
  site.serve(
    CARD,
    catalogOf([entry('up', 'https://b.example/mcp'), entry('down', 'https://a.example/mcp')]),
  );
  const network = site.network();
  const connectTo = { ...network.connectTo, 'b.example': server.origin };
  const outbound = resources.outbound({ network: { ...network, connectTo } });
  expect((await run({}, { outbound })).rounds[0]?.services).toMatchObject([
    { verdict: 'ready' },
    { verdict: 'rejected', reasons: [{ code: 'server-error' }] },
  ]);
});
