import { describeInBothModes, startPublisher, startWaypost } from '@waypost/testing';

const service = (name, owner, tools, more = {}) => ({
  name,
  owner,
  health: false,
  mcp: {
    url: `https://${name}.example/mcp`,
    tools: Object.entries(tools).map(([tool, description]) => ({ name: tool, description })),
  },
  ...more,
});
const SERVICES = [
  service('billing', 'payments', {
    refund: 'Refund an order',
    cancel_subscription: 'Cancel a subscription',
  }),
  service('leads', 'sales', { score_lead: 'Score a sales lead' }),
  service('vault', 'hr', { read_salary: 'Read a salary' }, { visibility: 'private' }),
];

describeInBothModes('lessons', (mode) => {
  let waypost, publisher;
  const tokens: Record<string, string> = {};
  const as = (who, method, path, body?) => waypost.api(method, path, { body, token: tokens[who] });
  const teach = (who, body) => as(who, 'POST', '/feedback', body);
  const confirm = (who, { id }) => as(who, 'POST', `/lessons/${id}/confirm`);
  const lessonsFor = async (who, need) =>
    (await as(who, 'GET', '/lessons')).body.items.filter((lesson) => lesson.need === need);
  const declare = async (body) => {
    expect((await as('admin', 'PUT', `/services/${body.name}`, body)).status).toBeLessThan(300);
    await waypost.settled();
  };

  /** Asks several times at once, so that each matcher answers. */
  async function answerTo(need) {
    await waypost.settled();
    const asked = Array.from({ length: 6 }, () => as('admin', 'POST', '/route', { need }));
    const answers = (await Promise.all(asked)).map(
      ({
        body: {
          candidates: [first],
        },
      }) => (first ? `${first.serviceId}/${first.capability}` : 'no-match'),
    );
    expect(new Set(answers).size).toBe(1);
    return answers[0];
  }

  beforeAll(async () => {
    publisher = await startPublisher();
    waypost = await startWaypost({
      mode,
      config: { services: SERVICES, network: publisher.network() },
      env: { WAYPOST_MODEL: 'off' },
      processes: mode === 'cluster' ? ['gateway,crawler', 'matcher', 'matcher'] : undefined,
    });
    for (const name of ['payments', 'sales', 'hr', 'reader', 'flooder']) {
      const isTeam = ['payments', 'sales', 'hr'].includes(name);
      const body = isTeam ? { name, role: 'owner', teams: [name] } : { name, role: 'reader' };
      tokens[name] = (await as('admin', 'POST', '/tokens', body)).body.token;
    }
    await waypost.settled();
  }, 120_000);
  afterAll(() => Promise.all([waypost?.close(), publisher?.stop()]));

  it("applies an owner's lesson at once, replaces it when taught again, and removes it", async () => {
    const need = 'make the zorp whole';
    expect(await answerTo(need)).toBe('no-match');
    const body = { need, service: 'urn:air:example.com:billing', capability: 'refund' };
    const first = await teach('payments', body);
    expect(first).toMatchObject({ status: 201, body: { state: 'active', team: 'payments' } });
    expect(await answerTo(need)).toBe('billing/refund');
    expect(await teach('payments', { ...body, need: 'Make the  zorp whole!' })).toMatchObject({
      status: 200,
      body: { id: first.body.id },
    });

    await teach('payments', { ...body, capability: 'cancel_subscription' });
    expect(await answerTo(need)).toBe('billing/cancel_subscription');
    const [only, ...others] = await lessonsFor('admin', need);
    expect(others).toEqual([]);
    expect((await as('sales', 'DELETE', `/lessons/${only.id}`)).status).toBe(404);
    expect((await as('payments', 'DELETE', `/lessons/${only.id}`)).status).toBe(204);
    expect(await answerTo(need)).toBe('no-match');
  });

  it("keeps a reader's feedback on a decision private, and without effect until it is confirmed", async () => {
    const need = 'undo the quibble';
    const { body: decision } = await as('reader', 'POST', '/route', { need });
    const body = { decision: decision.id, service: 'billing', capability: 'refund' };
    const { body: lesson } = await teach('reader', body);
    expect(lesson).toMatchObject({ need, state: 'proposed' });
    expect((await teach('sales', body)).status).toBe(404);
    expect(await answerTo(need)).toBe('no-match');
    expect(await lessonsFor('sales', need)).toEqual([]);
    expect((await confirm('sales', lesson)).status).toBe(404);
    const waiting = await as('payments', 'GET', '/lessons?state=proposed&service=billing');
    expect(waiting.body.items).toEqual([lesson]);

    expect((await confirm('payments', lesson)).body).toMatchObject({ state: 'active' });
    expect(await answerTo(need)).toBe('billing/refund');
    expect((await as('reader', 'DELETE', `/lessons/${lesson.id}`)).status).toBe(403);
    const changes = await as('admin', 'GET', '/changes');
    expect(waypost.logs() + JSON.stringify(changes.body)).not.toContain('quibble');
  });

  it.each([
    ['answers by name', 'score lead', 'leads/score_lead'],
    ['was taught', 'rank the wombats', 'leads/score_lead'],
  ])("leaves to an admin a need that another's service %s", async (why, need, before) => {
    if (why === 'was taught') await teach('sales', { need, service: 'leads' });
    const body = { need, service: 'billing', capability: 'refund' };
    const { body: lesson } = await teach('payments', body);
    expect(lesson).toMatchObject({ state: 'proposed', reason: expect.stringContaining('admin') });
    expect(lesson.reason).not.toMatch(/leads|sales/);
    expect((await confirm('payments', lesson)).status).toBe(403);
    expect((await confirm('payments', (await teach('reader', body)).body)).status).toBe(403);
    expect(await answerTo(need)).toBe(before);

    expect((await confirm('admin', lesson)).body.team).toBeUndefined();
    expect(await answerTo(need)).toBe('billing/refund');
    expect((await teach('payments', body)).body).toMatchObject({ id: lesson.id, state: 'active' });
    expect(await lessonsFor('admin', need)).toHaveLength(1);
  });

  it.each([
    ['answers by name', 'read salary'],
    ['was taught', 'what does Ingrid earn'],
  ])('neither reveals nor takes a need that a hidden service %s', async (why, need) => {
    const teachVault = () => teach('hr', { need, service: 'vault' });
    if (why === 'was taught') await teachVault();
    expect((await teach('sales', { need, service: 'leads' })).body.state).toBe('active');
    if (why === 'was taught') await teachVault();
    expect(await answerTo(need)).toBe('vault/read_salary');
    const { body } = await as('reader', 'POST', '/route', { need });
    expect(body.candidates[0].serviceId).toBe('leads');
  });

  it('leaves to an admin a need that was taught for a service shared with the team', async () => {
    const need = 'count the numbats';
    const shared = { visibility: 'private', access: { share: ['sales'] } };
    await declare(service('census', 'hr', { tally: 'Tally' }, shared));
    await teach('hr', { need, service: 'census' });
    expect((await teach('sales', { need, service: 'leads' })).body.state).toBe('proposed');
    await as('admin', 'DELETE', '/services/census');
  });

  it('rules out what there was for a need, and not a service that arrives later', async () => {
    const need = 'cancel my flight subscription';
    expect(await answerTo(need)).toBe('billing/cancel_subscription');
    const { body: lesson } = await teach('payments', { need, noMatch: true });
    expect((await confirm('payments', lesson)).status).toBe(403);
    await confirm('admin', lesson);
    expect(await answerTo(need)).toBe('no-match');

    const [billing, ...rest] = SERVICES;
    const tools = [...billing.mcp.tools, { name: 'print_invoice' }];
    const services = [{ ...billing, mcp: { ...billing.mcp, tools } }, ...rest];
    await waypost.writeConfig({ services, network: publisher.network() });
    expect(await waypost.run(['apply', '--wait'])).toMatchObject({ status: 0 });
    expect(await answerTo(need)).toBe('no-match');
    await declare(service('trips', 'sales', { cancel_flight: 'Cancel a flight subscription' }));
    expect(await answerTo(need)).toBe('trips/cancel_flight');
  });

  it("keeps a removed service's lessons for its team, and passes none to another", async () => {
    const desk = (owner) => service('desk', owner, { open_ticket: 'Open a ticket' });
    const remove = async () => {
      await as('admin', 'DELETE', '/services/desk');
      await waypost.settled();
    };
    const left = async () => (await as('admin', 'GET', '/lessons?service=desk')).body.total;
    await declare(desk('payments'));
    await teach('admin', { need: 'my gizmo smokes', service: 'desk' });
    await teach('reader', { need: 'my gadget melts', service: 'desk' });
    await remove();
    await declare(desk('payments'));
    expect(await answerTo('my gizmo smokes')).toBe('desk/open_ticket');
    await remove();
    await declare(desk('sales'));
    expect(await answerTo('my gizmo smokes')).toBe('no-match');
    expect(await left()).toBe(0);

    await teach('sales', { need: 'my gizmo smokes', service: 'desk' });
    await declare(desk('payments'));
    expect(await left()).toBe(0);
  });

  it('refuses bad feedback, and treats a hidden service as a missing one', async () => {
    const detail = async (body) => (await teach('reader', body)).body.detail;
    expect(await teach('reader', { need: 'x', service: 'vault' })).toMatchObject({
      status: 404,
      body: { detail: await detail({ need: 'x', service: 'nothing' }) },
    });
    expect(await detail({ need: 'x', service: 'billing', capability: 'y' })).toContain('refund');
    for (const body of [
      { need: 'x' },
      { need: ' ', noMatch: true },
      { need: 'x'.repeat(5000), noMatch: true },
      { service: 'billing' },
      { need: 'x', decision: 'y', service: 'billing' },
      { need: 'x', service: 'billing', noMatch: true },
    ])
      expect((await teach('reader', body)).status).toBe(400);
  });

  it("bounds one caller's proposals, and leaves room for the next caller's", async () => {
    const lessons = Array.from({ length: 201 }, (_, n) => ({ need: `n${n}`, noMatch: true }));
    const { results } = (await as('flooder', 'POST', '/lesson-batches', { lessons })).body;
    expect(results.filter(({ error }) => error)).toMatchObject([{ error: { code: 'over-limit' } }]);
    expect((await teach('reader', lessons[200])).status).toBe(201);
  });

  it('teaches, lists, confirms and removes from the command line', async () => {
    const env = { WAYPOST_TOKEN: tokens.reader };
    const proposed = await waypost.run(['teach', 'frob it', 'leads', '--json'], { env });
    const { id } = JSON.parse(proposed.stdout);
    const listed = await waypost.run(['lessons', '--state', 'proposed', '--service', 'leads']);
    expect(listed.stdout).toContain(id);
    expect(await waypost.run(['lessons', 'confirm', id, 'unknown'])).toMatchObject({
      status: 1,
      stdout: 'Confirmed "frob it" → leads.\n',
    });
    const { body } = await as('admin', 'POST', '/route', { need: 'frob it' });
    expect(body.candidates[0].serviceId).toBe('leads');
    expect(await waypost.run(['lessons', 'remove', id])).toMatchObject({ status: 0 });
    expect((await waypost.run(['teach', 'score lead', '--no-match'])).stdout).toContain('Taught');
    expect(await answerTo('score lead')).toBe('no-match');
  });

  it('teaches a file of a thousand needs twice, and keeps them through a restore and a restart', async () => {
    const lines = Array.from({ length: 1000 }, (_, n) => `- { need: w${n}x, expect: leads }`);
    await waypost.writeFile('needs.yaml', [...lines, '- { need: a, expect: gone }'].join('\n'));
    const total = async () => (await as('admin', 'GET', '/lessons?limit=1')).body.total;
    const before = await total();
    expect(await waypost.run(['teach', '--file', 'needs.yaml'])).toMatchObject({
      status: 1,
      stdout: '1,000 lessons active, 1 not taught.\n',
      stderr: expect.stringContaining('needs.yaml:1001: gone: There is no such service'),
    });
    const again = await waypost.run(['teach', '--file', 'needs.yaml', '--json']);
    expect(JSON.parse(again.stdout)).toMatchObject({ active: 1000, known: 1000 });
    expect(await total()).toBe(before + 1000);

    await waypost.run(['backup', 'backup.gz']);
    await teach('admin', { need: 'w7x', service: 'billing', capability: 'refund' });
    expect(await answerTo('w7x')).toBe('billing/refund');
    expect(await waypost.run(['restore', 'backup.gz', '--replace'])).toMatchObject({ status: 0 });
    expect(await answerTo('w7x')).toBe('leads/score_lead');
    const matcher = waypost.process('matcher');
    await matcher.stop();
    await matcher.start();
    expect(await answerTo('w999x')).toBe('leads/score_lead');
  }, 120_000);
});
