import {
  describeInBothModes,
  eventually,
  startA2aAgent,
  startMcpServer,
  startWaypost,
} from '@waypost/testing';
import { toolNames, useClients } from '../calls/helpers';
import { AGENT_CLIENTS, all, HOSTS, inTurn, skillCard } from './helpers';

const CONVERT = skillCard('Convert currency', 'Converts an amount of money to another currency');
const QUESTION = {
  message: 'Which colour?',
  requestedSchema: { type: 'object', properties: { colour: { type: 'string' } } },
};

describeInBothModes('stock clients', (mode) => {
  let waypost, gateways, token, otherToken;
  const servers: any = {};
  const keep = useClients();
  const signals = [];
  let finish;

  async function* slowly(text) {
    yield `began ${text}`;
    await new Promise((resolve) => (finish = resolve));
    yield 'ended';
  }

  beforeAll(async () => {
    const tools = [
      { name: 'echo', description: 'Repeats it' },
      {
        name: 'paint',
        run: async (_input, { elicit }) => `painted ${(await elicit(QUESTION)).content.colour}`,
      },
      {
        name: 'slow',
        async run(_input, { progress, signal }) {
          signals.push(signal);
          await progress(1);
          return new Promise<string>(() => {});
        },
      },
    ];
    servers.old = await startMcpServer({ speaks: 'sessions', tools });
    servers.new = await startMcpServer({ speaks: 'modern', tools });
    for (const name of ['east', 'west'])
      servers[name] = await startA2aAgent({
        name,
        card: CONVERT,
        reply: (text) => (text.includes('slowly') ? slowly(text) : `${name}: ${text}`),
      });
    waypost = await startWaypost({
      mode,
      processes: mode === 'cluster' ? ['gateway,crawler,matcher', 'gateway'] : undefined,
      config: {
        a2a: { delegate: true },
        defaults: { proxy: true, health: false, every: '1h' },
        services: [
          ...['old', 'new'].map((name) => ({ name, mcp: { url: servers[name].endpoint } })),
          ...['east', 'west'].map((name) => ({ name, a2a: { url: servers[name].origin } })),
        ],
        toolsets: [
          { name: 'desk', owner: 'support', visibility: 'private', tools: ['old/*', 'new/*'] },
        ],
      },
    });
    gateways =
      mode === 'cluster' ? [0, 1].map((at) => waypost.process('gateway', at).url) : [waypost.url];
    const newToken = async (name) =>
      (await waypost.api('POST', '/tokens', { body: { name, role: 'owner', teams: ['support'] } }))
        .body.token;
    [token, otherToken] = [await newToken('ana'), await newToken('ben')];
    await waypost.settled();
  });
  afterAll(() =>
    Promise.all([waypost.close(), ...Object.values<any>(servers).map((one) => one.stop())]),
  );

  describe.each(Object.entries(HOSTS))('of a toolset, MCP %s', (version, connect) => {
    const open = (options?, name = 'desk') =>
      keep(connect(`${waypost.url}/toolsets/${name}/mcp`, inTurn(gateways, token), options));

    it('list and call the tools of servers of both revisions', async () => {
      const client = await open();
      expect(await toolNames(client)).toEqual([
        'old_echo',
        'old_paint',
        'old_slow',
        'new_echo',
        'new_paint',
        'new_slow',
      ]);
      for (const name of ['old_echo', 'new_echo'])
        expect((await client.callTool({ name, arguments: { a: 1 } })).content).toEqual([
          { type: 'text', text: 'echo: {"a":1}' },
        ]);
      await expect(client.callTool({ name: 'echo' })).rejects.toMatchObject({ code: -32602 });
    });

    it.each(['old_slow', 'new_slow'])('get the progress of %s, and cancel it', async (name) => {
      const cancel = new AbortController();
      const options = { signal: cancel.signal, onprogress: () => cancel.abort() };
      const client = await open();
      await expect(
        client.callTool({ name }, ...(version === 'v1' ? [undefined, options] : [options])),
      ).rejects.toThrow(/abort/i);
      await eventually(() => signals.at(-1).aborted);
    });

    it.each(version === 'v1' ? ['old_paint', 'new_paint'] : ['new_paint'])(
      'answer the question of %s',
      async (name) => {
        const colour = 'teal'.repeat(5000);
        const client = await open({
          onElicit: ({ params }) => ({
            action: 'accept',
            content: { colour: params.message + colour },
          }),
        });
        expect((await client.callTool({ name })).content[0].text).toBe(
          `painted Which colour?${colour}`,
        );
      },
    );

    it('hear when the list changes', async () => {
      const declare = async (tools) => {
        await waypost.api('PUT', `/toolsets/${version}`, { body: { tools } });
        await waypost.settled();
      };
      await declare(['old/echo']);
      let heard;
      await open({ onChanged: (names) => (heard = names) }, version);
      // The stream opens some time after the handshake.
      for (let turn = 0; !heard && turn < 20; turn++) {
        await declare(['new/echo', { tool: 'old/echo', as: `say${turn}` }]);
        await eventually(() => heard, { timeoutMs: 1500 }).catch(() => {});
      }
      expect(heard).toEqual(['new_echo', expect.stringMatching(/^say/)]);
    });
  });

  describe.each(Object.entries(AGENT_CLIENTS))('of the delegate, A2A %s', (_version, connect) => {
    const open = (as = token) => connect(waypost.url, inTurn(gateways, as));
    beforeEach(() => ['east', 'west'].forEach((name) => (servers[name].messages.length = 0)));

    it('reach the agent for a need, and stay with it', async () => {
      const client = await open();
      const first = await client.send('convert currency');
      expect(first).toMatchObject({
        text: 'east: convert currency',
        service: 'east',
        attempts: [{ service: 'east', outcome: 'answered' }],
      });
      await eventually(async () =>
        expect((await waypost.api('GET', `/decisions/${first.decision}`)).status).toBe(200),
      );
      expect(await client.send('yes, do it', { contextId: first.contextId })).toMatchObject({
        text: 'east: yes, do it',
        contextId: first.contextId,
        decision: first.decision,
      });
      expect(
        await (await open(otherToken)).send('yes, do it', { contextId: first.contextId }),
      ).toMatchObject({ outcome: 'no-match' });
    });

    it('stream a task, read it and follow it, and nobody else can', async () => {
      const [client, other] = [await open(), await open(otherToken)];
      const events = client.stream('convert currency slowly');
      const { taskId, contextId } = (await events.next()).value;
      expect((await events.next()).value).toMatchObject({
        taskId,
        text: 'began convert currency slowly',
        service: 'east',
      });
      expect(await client.get(taskId)).toMatchObject({ taskId, contextId, state: 'working' });
      for (const ask of [other.get, other.cancel, (id) => other.send('more', { taskId: id })])
        await expect(ask(taskId)).rejects.toThrow(/no such task|not found/i);
      const followed = client.follow(taskId);
      await followed.next();
      finish();
      for (const rest of [events, followed])
        expect(await all(rest)).toMatchObject([
          { taskId, contextId, text: 'ended' },
          { taskId, contextId, state: 'completed' },
        ]);
    });

    it('cancel a task at its agent', async () => {
      const client = await open();
      const events = client.stream('convert currency slowly');
      const { taskId } = (await events.next()).value;
      expect(await client.cancel(taskId)).toMatchObject({
        taskId,
        state: 'canceled',
        service: 'east',
      });
      expect((await all(events)).at(-1).state).toBe('canceled');
    });

    it('run a repeated message once', async () => {
      const client = await open();
      const again = { messageId: crypto.randomUUID() };
      const answers = await Promise.all(
        [1, 2, 3].map(() => client.send('convert currency', again)),
      );
      expect(servers.east.messages).toHaveLength(1);
      expect(new Set(answers.map(({ contextId, service }) => `${contextId} ${service}`)).size).toBe(
        1,
      );
      await expect(client.send('convert currency now', again)).rejects.toThrow('another message');
    });

    it('reach the second agent when the first is dead before a send', async () => {
      const client = await open(otherToken);
      await servers.east.stop();
      const answer = await client.send('convert currency').finally(() => servers.east.start());
      expect(answer).toMatchObject({
        text: 'west: convert currency',
        attempts: [
          { service: 'east', outcome: 'not-started' },
          { service: 'west', outcome: 'answered' },
        ],
      });
      expect((await client.send('thanks', { contextId: answer.contextId })).service).toBe('west');
      await client.send('convert currency');
    });

    it('send nothing twice when the first dies in mid-task', async () => {
      const client = await open();
      const again = { messageId: crypto.randomUUID() };
      const sent = client.send('convert currency slowly', again);
      await eventually(() => servers.east.messages.length === 1);
      await servers.east.stop();
      const answer = await sent.finally(() => servers.east.start());
      expect(answer).toMatchObject({
        state: 'failed',
        outcome: 'unknown',
        attempts: [{ service: 'east', outcome: 'unknown' }],
      });
      expect(await client.send('convert currency slowly', again)).toMatchObject({
        taskId: answer.taskId,
        outcome: 'unknown',
      });

      const events = client.stream('convert currency slowly');
      await events.next();
      await servers.east.stop();
      await expect(all(events).finally(() => servers.east.start())).rejects.toThrow(
        'outcome is unknown',
      );
      expect([servers.east.messages.length, servers.west.messages.length]).toEqual([2, 0]);
      await client.send('convert currency');
    });
  });
});
