import { once } from 'node:events';
import { MAX_TRIAL_TEXT } from '@waypost/model';
import { a2aCard, eventually, startA2aAgent, startMcpServer } from '@waypost/testing';
import { useEstate } from '../gateway/estate';
import { bareServer, READ_ONLY, usageOf } from './helpers';

let mcp;
let agent;
let hr;
let sales;

const estate = useEstate(async () => {
  mcp = await startMcpServer({
    tools: [
      { name: 'read', ...READ_ONLY },
      { name: 'read_all', ...READ_ONLY, run: () => 'x'.repeat(MAX_TRIAL_TEXT + 1) },
      { name: 'write' },
      { name: 'secret', ...READ_ONLY },
    ],
  });
  agent = await startA2aAgent({ reply: (text) => `Got ${text}` });
  return { servers: [mcp, agent] };
});

async function declare(name, options = {}, more = {}) {
  const interfaces = {
    mcp: { url: mcp.endpoint, ...options },
    a2a: { url: agent.origin, ...options },
  };
  await estate.declare({ name, owner: 'hr', health: false, ...interfaces, ...more });
  await estate.settled();
}

/** The status of a tool's call, and of a message. */
function statuses(client, id) {
  const calls = [
    client.tryTool({ id, body: { tool: 'read' } }),
    client.tryMessage({ id, body: { message: 'hi' } }),
  ];
  return Promise.all(
    calls.map((call) =>
      call.then(
        () => 200,
        ({ status }) => status,
      ),
    ),
  );
}

beforeAll(async () => {
  hr = estate.as(await estate.token('owner', ['hr']));
  sales = estate.as(await estate.token('owner', ['sales']));
});

it.each([
  ['proxied', { proxy: true }, {}, 200, 200],
  ['direct', {}, {}, 200, 403],
  ['behind-ingress', { publicUrl: 'https://hr.example/in' }, {}, 403, 403],
  ['with-key', { callWith: { headers: { 'X-Key': 'k' } } }, {}, 403, 403],
  ['for-sales', { proxy: true }, { access: { call: ['sales'] } }, 403, 200],
  ['hidden', { proxy: true }, { visibility: 'private' }, 200, 404],
])('lets only those try a %s service who may', async (id, options, more, ofTeam, ofOthers) => {
  await declare(id, options, more);
  expect(await statuses(hr, id)).toEqual([ofTeam, ofTeam]);
  expect(await statuses(sales, id)).toEqual([ofOthers, ofOthers]);
  const { tools, agent: messages } = await hr.getTrialOptions({ id });
  expect([!tools[0].refusal, !messages.refusal]).toEqual([ofTeam === 200, ofTeam === 200]);
});

it('needs a confirmation to write, and keeps to expose and the rate', async () => {
  const id = 'ruled';
  await declare(
    id,
    {},
    { access: { callsPerMinute: 2 }, mcp: { url: mcp.endpoint, proxy: true, expose: ['!secret'] } },
  );
  mcp.calls.length = 0;
  const call = (body) => sales.tryTool({ id, body });
  await expect(call({ tool: 'write' })).rejects.toMatchObject({ code: 'needs-confirmation' });
  await expect(call({ tool: 'secret' })).rejects.toMatchObject({ status: 404 });
  await expect(call({ tool: 'read', arguments: '{}, "name": "write"' })).rejects.toMatchObject({
    status: 400,
  });
  expect(mcp.calls).toEqual([]);

  expect(await call({ tool: 'write', arguments: '{"a": 1}', confirmed: true })).toMatchObject({
    isError: false,
    text: 'write: {"a":1}',
  });
  const { text, truncated } = await call({ tool: 'read_all' });
  expect([text.length, truncated]).toEqual([MAX_TRIAL_TEXT, true]);
  await expect(call({ tool: 'read' })).rejects.toMatchObject({ status: 429 });
  await usageOf(estate, id, [{ calls: 1 }, { calls: 1 }, { capability: 'read', refused: 1 }]);
});

it("counts each team's own services alone, and only the hours that were its own", async () => {
  const first = await hr.listUsage({ limit: 1 });
  expect(first).toMatchObject({ total: 7, items: [{ id: 'proxied', calls: 4, errors: 0 }] });
  expect((await hr.listUsage({ cursor: first.nextCursor })).items).toHaveLength(6);
  expect(await sales.listUsage()).toMatchObject({ total: 0, items: [], hours: [] });

  await declare('proxied', { proxy: true }, { owner: 'sales' });
  expect(await sales.listUsage()).toMatchObject({
    items: [{ id: 'proxied', calls: 0 }],
    hours: [],
  });
});

describe('an agent that never answers', () => {
  const id = 'silent';
  const send = (client) =>
    client.tryMessage({ id, body: { message: 'hi' } }).catch((error) => error);
  let messages;

  beforeAll(async () => {
    const url = 'https://silent.example';
    estate.publisher.serve(`${url}/.well-known/agent-card.json`, a2aCard(id, `${url}/a2a`));
    await estate.declare({ name: id, owner: 'hr', health: false, a2a: { url, proxy: true } });
    await estate.settled();
    messages = bareServer(estate, `${url}/a2a`, (response) => once(response, 'close'));
  });

  it('has failed when the time is up', async () => {
    const deadline = new AbortController();
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    const spy = jest
      .spyOn(AbortSignal, 'timeout')
      .mockImplementation((ms) => (ms === 60_000 ? deadline.signal : timeout(ms)));
    const answer = send(hr);
    await eventually(() => messages.length === 1).finally(() => spy.mockRestore());
    deadline.abort(new DOMException('The time is up', 'TimeoutError'));
    expect(await answer).toMatchObject({ status: 502 });
    await usageOf(estate, id, [{ failures: 1, cancelled: 0 }]);
  });

  it("holds up none of the caller's writes, and is left when the token is revoked", async () => {
    const made = await estate.admin.createToken({
      body: { name: 'leaver', role: 'owner', teams: ['hr'] },
    });
    const client = estate.as(made.token);
    messages.length = 0;
    const answers = Array.from({ length: 16 }, () => send(client));
    await eventually(() => messages.length === 16);
    await client.refreshService({ id: 'direct' });
    await estate.admin.revokeToken({ id: made.id });
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual(Array(16).fill(0));
    await usageOf(estate, id, [{ caller: 'leaver', cancelled: 16 }, { failures: 1 }]);
  });
});
