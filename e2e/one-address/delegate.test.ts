import { eventually, startA2aAgent } from '@waypost/testing';
import {
  bareServer,
  MCP_HEADERS,
  rpc,
  sendJson,
  toolCall,
  usageOf,
  useClients,
} from '../calls/helpers';
import { bearer, MCP_CLIENTS } from '../doors/clients';
import { useEstate } from '../gateway/estate';
import { AGENT_CLIENTS, all, inTurn, skillCard } from './helpers';

const UNSURE = 'book a seat';
const KEY = 'the-key-of-payroll';

const agents: any = {};
let answer, relayed, firstBodies;
let hr, sales;
const estate = useEstate(async () => {
  const agent = async (name, card, more = {}, a2a = {}, options = {}) => {
    agents[name] = await startA2aAgent({ name, card, ...options });
    return {
      name,
      owner: 'hr',
      health: false,
      every: '1h',
      ...more,
      a2a: { url: agents[name].origin, proxy: true, ...a2a },
    };
  };
  const declared = (name, { skills }) => ({
    name,
    health: false,
    a2a: { url: `https://${name}.example/a2a`, proxy: true, protocolVersions: ['1.0'], skills },
  });
  const translate = skillCard('Translate text', 'Translates text into another language');
  firstBodies = bareServer(estate, 'https://first.example/a2a', (response, body, request) =>
    answer(response, JSON.parse(body), request),
  );
  bareServer(estate, 'https://second.example/a2a', (response, body) =>
    sendJson(response, {
      jsonrpc: '2.0',
      id: JSON.parse(body).id,
      result: { message: { messageId: '1', role: 'ROLE_AGENT', parts: [{ text: 'second' }] } },
    }),
  );
  async function* pieces() {
    yield 'one';
    await new Promise((resolve) => setTimeout(resolve, 300));
    yield 'two';
  }
  const services = [
    await agent('flights', skillCard('Book a flight seat', 'Books a seat on a flight')),
    await agent(
      'trains',
      skillCard('Book a train seat', 'Books a seat on a train'),
      {},
      {},
      { reply: pieces },
    ),
    await agent(
      'payroll',
      skillCard('Read payslip', 'Reads a payslip'),
      { access: { call: ['hr'] } },
      { callWith: { headers: { Authorization: `Bearer ${KEY}` } } },
      { protection: { token: KEY } },
    ),
    await agent('vault', skillCard('Open vault', 'Opens the vault'), { visibility: 'private' }),
    await agent('inside', skillCard('Restart printer', 'Restarts a printer'), {}, { proxy: false }),
    await agent(
      'plain',
      skillCard('Water plants', 'Waters the plants', { capabilities: { streaming: false } }),
      {},
      {},
      { reply: pieces },
    ),
    await agent('limited', skillCard('Feed fish', 'Feeds the fish'), {
      access: { callsPerMinute: 1 },
    }),
    declared('first', translate),
    declared('second', translate),
  ];
  return { servers: Object.values(agents), services, settings: { a2a: { delegate: true } } };
});
const keep = useClients();
const post = (method, params, token?, headers = {}) =>
  estate.ask('POST', '/delegate', { token, headers, body: rpc(method, params) });
const open = (token?) =>
  AGENT_CLIENTS['1.0'](estate.gateway.url, inTurn([estate.gateway.url], token));
const message = (text, more = {}) => ({
  messageId: crypto.randomUUID(),
  role: 'ROLE_USER',
  parts: [{ text }],
  ...more,
});
const received = () => Object.values<any>(agents).flatMap(({ messages }) => messages);
const reply =
  (result) =>
  (response, { id }) =>
    sendJson(response, { jsonrpc: '2.0', id, result });
const HELLO = { message: { messageId: '1', role: 'ROLE_AGENT', parts: [{ text: 'first' }] } };

beforeAll(async () => {
  hr = await estate.token('owner', ['hr']);
  sales = await estate.token('owner', ['sales']);
});
beforeEach(() => {
  for (const { messages } of Object.values<any>(agents)) messages.length = 0;
  firstBodies.length = 0;
  answer = reply(HELLO);
});

describe('when it is unsure', () => {
  it.each([
    ['flights', 'Flights.', 'flights: book a seat zebrafinch'],
    ['trains', 'use trains please', 'onetwo'],
  ])(
    'sends nothing until the caller has chosen %s, and proposes that as a lesson',
    async (service, typed, text) => {
      const client = await open(hr);
      const asked = await client.send(`${UNSURE} zebrafinch`);
      const { taskId, contextId } = asked;
      expect(asked).toMatchObject({
        state: 'input-required',
        outcome: 'unsure',
        choices: { length: 2 },
      });
      expect((await client.send('the blue one', { taskId })).state).toBe('input-required');
      expect(await client.get(taskId)).toMatchObject({ state: 'input-required' });
      expect(await estate.dump('delegated_tasks')).not.toContain('zebrafinch');
      expect(received()).toEqual([]);

      expect(await client.send(typed, { taskId })).toMatchObject({
        taskId,
        contextId,
        state: 'completed',
        service,
        text,
        decision: asked.decision,
      });
      expect(received()).toEqual([`${UNSURE} zebrafinch`]);
      expect(await client.get(taskId)).toMatchObject({ taskId, state: 'completed', service });
      await expect(client.send('1', { taskId })).rejects.toThrow(/no more messages|terminal/);
      expect((await client.send('thanks', { contextId })).service).toBe(service);
      expect((await estate.admin.listLessons()).items).toMatchObject([
        { need: `${UNSURE} zebrafinch`, service, state: 'proposed' },
      ]);
    },
  );

  it('takes a number in the context alone, a refusal, or a cancellation', async () => {
    const client = await open();
    const [one, two, three] = [
      await client.send(UNSURE),
      await client.send(UNSURE),
      await client.send(UNSURE),
    ];
    expect((await client.send('none', { taskId: two.taskId })).state).toBe('canceled');
    expect((await client.cancel(three.taskId)).state).toBe('canceled');
    expect(received()).toEqual([]);
    expect((await all(client.stream('2', { contextId: one.contextId }))).at(-1)).toMatchObject({
      taskId: one.taskId,
      service: one.choices[1].service,
      state: 'completed',
    });
  });

  it('leaves an abandoned choice alone once an agent has the context', async () => {
    const client = await open(hr);
    const { contextId } = await client.send(UNSURE);
    await client.send('translate text', { contextId });
    for (const text of ['2', 'no'])
      expect(await client.send(text, { contextId })).toMatchObject({ service: 'first' });
    expect(received()).toEqual([]);
  });

  it('two choices at once reach one agent', async () => {
    const client = await open(sales);
    const { taskId } = await client.send(UNSURE);
    await Promise.allSettled(['1', '2'].map((choice) => client.send(choice, { taskId })));
    expect(received().filter((text) => text === UNSURE)).toHaveLength(1);
  });
});

it('says when nothing matches, and lists what is near', async () => {
  const client = await open(hr);
  expect(
    await client.send(
      'read a novel about whales, sailors, harpoons, storms, islands, pirates, treasure and revenge',
    ),
  ).toMatchObject({
    outcome: 'no-match',
    near: [{ service: 'payroll' }],
    text: expect.stringContaining('Reads a payslip'),
  });
});

it('stands only for the agents that the caller could call without it', async () => {
  for (const [need, service] of [
    ['read payslip', 'payroll'],
    ['open vault', 'vault'],
    ['restart printer', 'inside'],
  ]) {
    for (const token of [undefined, sales]) {
      const client = await open(token);
      const answered = await client.send(need);
      expect(answered.outcome).toBe('no-match');
      expect(JSON.stringify(answered)).not.toContain(service);
      await expect(client.send(need, { metadata: { waypost: { service } } })).rejects.toThrow(
        'No agent of that name',
      );
    }
  }
  expect(received()).toEqual([]);
  expect((await (await open(hr)).send('read payslip')).service).toBe('payroll');
  expect(JSON.stringify(agents.payroll.requests)).not.toContain(hr);
  await usageOf(estate, 'payroll', [
    { caller: 'owner-hr', capability: 'Read payslip', calls: 1, errors: 0, cancelled: 0 },
  ]);
});

it('keeps to callsPerMinute, and to a quarantine in mid-conversation', async () => {
  const { contextId } = await (await open(sales)).send('feed fish');
  const { status, headers } = await post(
    'SendMessage',
    { message: message('more', { contextId }) },
    sales,
  );
  expect([status, Number(headers['retry-after']) > 1]).toEqual([429, true]);
  await estate.admin.quarantineService({ id: 'limited', body: {} });
  await estate.settled();
  await expect((await open(sales)).send('more', { contextId })).rejects.toThrow(
    'may no longer call',
  );
  expect(received()).toHaveLength(1);
});

it('streams from an agent that does not', async () => {
  const events = await all((await open()).stream('water plants'));
  expect(events.map(({ text }) => text).join('')).toBe('onetwo');
  expect(events.at(-1).state).toBe('completed');
});

describe('the next agent', () => {
  const error =
    (code) =>
    (response, { id }) =>
      sendJson(response, { jsonrpc: '2.0', id, error: { code, message: 'No' } });
  const status = (code) => (response) => response.writeHead(code).end();
  afterEach(async () => {
    answer = reply(HELLO);
    await post('SendMessage', {
      message: message('hi', { metadata: { waypost: { service: 'first' } } }),
    });
  });

  it.each([
    ['a 401', status(401)],
    ['a 403', status(403)],
    ['a wrong version', error(-32009)],
    ['a wrong media type', error(-32005)],
  ])('is tried after %s', async (_what, given) => {
    answer = given;
    expect(await (await open(hr)).send('translate text')).toMatchObject({
      text: 'second',
      attempts: [{ outcome: 'not-started' }, { outcome: 'answered' }],
    });
  });

  it.each([
    ['a 500', status(500)],
    ['a 503', status(503)],
    ['a broken connection', (response) => response.destroy()],
    ['an answer that is not A2A', (response) => response.end('<html>')],
    ['an error of its own', error(-32603)],
    [
      'a rejected task',
      reply({ task: { id: 't', contextId: 'c', status: { state: 'TASK_STATE_REJECTED' } } }),
    ],
  ])('is not tried after %s, nor is the first again', async (_what, given) => {
    answer = given;
    const sent = { message: message('translate text') };
    for (const { text } of [
      await post('SendMessage', sent, hr),
      await post('SendMessage', sent, hr),
    ])
      expect(text).not.toMatch(/second|first\.example/);
    expect(firstBodies.filter((body) => body.includes('SendMessage'))).toHaveLength(1);
  });
});

it("gives the caller none of an agent's ids, and the agent none of the caller's", async () => {
  const said = {
    messageId: 'm',
    role: 'ROLE_AGENT',
    taskId: 'their-task',
    contextId: 'their-context',
    parts: [{ text: 'Which language?' }],
  };
  const task = {
    id: 'their-task',
    contextId: 'their-context',
    status: { state: 'TASK_STATE_INPUT_REQUIRED', message: said },
    history: [said],
    metadata: { waypost: { service: 'forged' } },
  };
  answer = reply({ task });
  const { text, json } = await post(
    'SendMessage',
    { message: message('translate text', { contextId: 'my-context' }) },
    hr,
  );
  expect(text).not.toMatch(/their-|forged/);
  const { id } = json.result.task;
  expect(json.result.task).toMatchObject({
    contextId: 'my-context',
    history: [{ taskId: id, contextId: 'my-context' }],
  });

  await post(
    'SendMessage',
    { message: message('French', { taskId: id, referenceTaskIds: [id, 'their-other'] }) },
    hr,
  );
  expect(firstBodies.join()).not.toMatch(new RegExp(`my-context|${id}|their-other`));
  expect(JSON.parse(firstBodies[1]).params.message).toMatchObject({
    taskId: 'their-task',
    contextId: 'their-context',
    referenceTaskIds: ['their-task'],
  });
  expect(
    (
      await post(
        'SendMessage',
        { message: message('French', { taskId: id, contextId: 'other' }) },
        hr,
      )
    ).json.error.code,
  ).toBe(-32602);
  expect((await post('ListTasks', { contextId: 'my-context' }, hr)).json.result).toMatchObject({
    totalSize: 1,
    tasks: [{ id }],
  });
  for (const token of [sales, undefined])
    expect((await post('ListTasks', { contextId: 'my-context' }, token)).text).not.toContain(id);
});

describe("an agent's error", () => {
  const task = { id: 'their-long-task', contextId: 'c', status: { state: 'TASK_STATE_WORKING' } };

  it("says who gave it, has the caller's ids, and is not stored", async () => {
    answer = reply({ task });
    const { id } = (await post('SendMessage', { message: message('translate text') }, hr)).json
      .result.task;
    answer = (response, request) =>
      sendJson(response, {
        jsonrpc: '2.0',
        id: request.id,
        error: { code: -32602, message: 'No salary of 91000 in their-long-task' },
      });
    const { error } = (await post('SendMessage', { message: message('more', { taskId: id }) }, hr))
      .json;
    expect(error).toMatchObject({
      message: `first: No salary of 91000 in ${id}`,
      data: [{ metadata: { service: 'first', decision: expect.any(String) } }],
    });
    const stored = await estate.db.selectFrom('delegated_messages').selectAll().execute();
    expect(JSON.stringify(stored)).toContain('-32602');
    expect(JSON.stringify(stored)).not.toContain('salary');
  });
});

describe('a messageId that can be guessed', () => {
  const sent = (more = {}) => ({
    message: message('translate text', { messageId: 'msg-1', ...more }),
  });

  it("reaches the agent as each caller's own, and comes back as it was sent", async () => {
    answer = (response, request) =>
      reply({
        task: {
          id: 't',
          contextId: 'c',
          status: { state: 'TASK_STATE_COMPLETED' },
          history: [request.params.message],
        },
      })(response, request);
    for (const token of [hr, sales, undefined])
      expect((await post('SendMessage', sent(), token)).json.result.task.history).toMatchObject([
        { messageId: 'msg-1' },
      ]);
    expect(new Set(firstBodies.map((body) => JSON.parse(body).params.message.messageId)).size).toBe(
      3,
    );
  });

  it.each([{ contextId: 'another' }, { metadata: { waypost: { service: 'second' } } }])(
    'is refused when it is used again with %j',
    async (more) => {
      expect((await post('SendMessage', sent(more), hr)).json.error.code).toBe(-32602);
    },
  );
});

it('leaves the places for searches free while send_message waits for an agent', async () => {
  const waiting = [];
  answer = (response, request) => waiting.push(() => reply(HELLO)(response, request));
  const send = (at) =>
    estate.ask('POST', '/mcp', {
      token: sales,
      headers: MCP_HEADERS,
      body: toolCall('send_message', { message: `Number ${at}`, service: 'first' }),
    });
  const calls = [];
  for (let batch = 1; batch <= 3; batch++) {
    while (calls.length < batch * 90) calls.push(send(calls.length));
    await eventually(() => expect(waiting).toHaveLength(calls.length));
  }
  expect(await estate.as(sales).route({ body: { need: 'translate text' } })).toMatchObject({
    outcome: 'matched',
  });
  for (const finish of waiting) finish();
  await Promise.all(calls);
});

describe('a loop', () => {
  it('is not closed by an agent that calls with a token of its own name', async () => {
    const { token } = await estate.admin.createToken({ body: { name: 'first', role: 'reader' } });
    expect((await (await open(token)).send('translate text')).service).toBe('second');
  });

  it.each([
    ['its metadata', ({ params }) => [{ metadata: params.message.metadata }, {}]],
    ['its header', (_body, { headers }) => [{}, { 'waypost-via': headers['waypost-via'] }]],
  ])('is not closed by an agent that passes on %s', async (_what, passOn: any) => {
    answer = async (response, body, request) => {
      const [more, headers] = passOn(body, request);
      relayed = await post(
        'SendMessage',
        { message: message('translate text', more) },
        undefined,
        headers,
      );
      reply(relayed.json.result)(response, body);
    };
    expect(await (await open()).send('translate text')).toMatchObject({
      service: 'first',
      text: 'second',
    });
    expect(firstBodies).toHaveLength(1);
  });

  it('ends after four hops, and when an agent passes on nothing but the words', async () => {
    const metadata = { waypost: { via: ['a', 'b', 'c', 'd'] } };
    await expect((await open()).send('translate text', { metadata })).rejects.toThrow('loop');
    answer = async (response, body) => {
      await post('SendMessage', { message: message('translate text') }, sales);
      reply(HELLO)(response, body);
    };
    await (await open(sales)).send('translate text');
    expect(firstBodies).toHaveLength(64);
  });

  it('never leads to the delegate itself', async () => {
    const { skills } = (await estate.ask('GET', '/delegate/.well-known/agent-card.json')).json;
    await estate.declare({
      name: 'alias',
      health: false,
      a2a: { url: 'https://alias.example/delegate', proxy: true, skills },
    });
    await estate.settled();
    expect((await (await open()).send('delegate a task')).outcome).toBe('no-match');
  });
});

it.each([
  ['no message', {}, -32602],
  ['no text', { message: { ...message(''), parts: [{ data: { a: 1 } }] } }, -32005],
  ['an id that is too long', { message: message('hi', { contextId: 'a'.repeat(501) }) }, -32602],
  ['an unknown task', { message: message('hi', { taskId: 'a\0' }) }, -32001],
  [
    'a push address',
    {
      message: message('hi'),
      configuration: { taskPushNotificationConfig: { url: 'https://a.example' } },
    },
    -32003,
  ],
])('refuses %s', async (_what, params, code) => {
  for (const method of ['SendMessage', 'SendStreamingMessage'])
    expect((await post(method, params)).json.error.code).toBe(code);
});

it.each(['v1', 'v2'])('gives MCP %s hosts the same through send_message', async (version) => {
  const client = await keep(MCP_CLIENTS[version](`${estate.gateway.url}/mcp`, bearer(sales)));
  await client.listTools();
  const send = async (input) =>
    (await client.callTool({ name: 'send_message', arguments: input })).structuredContent;
  const { taskId, contextId, choices } = await send({ message: UNSURE });
  expect(choices.map(({ service }) => service).toSorted()).toEqual(['flights', 'trains']);
  expect(await send({ taskId, service: 'trains' })).toMatchObject({
    text: 'one\ntwo',
    state: 'completed',
    service: 'trains',
  });
  expect(await send({ taskId })).toMatchObject({ text: 'one\ntwo' });
  expect(await send({ message: 'and back', contextId })).toMatchObject({ service: 'trains' });
  expect(await client.callTool({ name: 'send_message', arguments: {} })).toMatchObject({
    isError: true,
  });
});

it('forgets a message that waits for a choice after an hour', async () => {
  const client = await open(hr);
  const [{ taskId: old }, { taskId: recent }] = [
    await client.send(UNSURE),
    await client.send(UNSURE),
  ];
  await estate.db
    .updateTable('delegated_tasks')
    .set({ updated_at: new Date(0) })
    .where('id', '=', old)
    .execute();
  await estate.store.housekeeping.prune(estate.settings.retention);
  await expect(client.get(old)).rejects.toThrow('no such task');
  expect((await client.get(recent)).state).toBe('input-required');
});

it('takes the first message again when the agent that was chosen for it never started', async () => {
  const client = await open(hr);
  const first = { messageId: crypto.randomUUID() };
  const { taskId } = await client.send(UNSURE, first);
  await agents.flights.stop();
  expect(await client.send('flights', { taskId })).toMatchObject({ outcome: 'not-started' });
  expect(await client.send(UNSURE, first)).toMatchObject({ outcome: 'unsure' });
});
