import {
  freePort,
  runWaypost,
  startA2aAgent,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import type { Waypost } from '@waypost/testing';

const ESC = '\u001b';

describe('the commands that talk to a server', () => {
  let waypost: Waypost;
  let publisher;
  let tools;
  let guarded;
  let legacy;
  let agent;

  const refund = { name: 'refund', description: 'Refunds an order', run: () => 'Refunded' };
  const run = (...args: string[]) => waypost.run(args);
  async function output(...args: string[]) {
    const { status, stdout, stderr } = await run(...args);
    if (status !== 0) throw new Error(`Status ${status}: ${stderr}${stdout}`);
    return stdout;
  }
  const json = async (...args: string[]) => JSON.parse(await output(...args, '--json'));

  beforeAll(async () => {
    [publisher, tools, guarded, legacy, agent] = await Promise.all([
      startPublisher(),
      startMcpServer({ speaks: 'sessions', tools: [refund] }),
      startMcpServer({ protection: { token: 'upstream' } }),
      startMcpServer({ speaks: 'sse' }),
      startA2aAgent({ name: 'greeter' }),
    ]);
    waypost = await startWaypost({
      config: {
        defaults: { health: false },
        limits: { hostRequestsPerSecond: 1000 },
        services: [
          { name: 'billing', drift: 'review', mcp: { url: tools.endpoint } },
          { name: 'legacy', mcp: { url: legacy.endpoint } },
          {
            name: 'vault',
            visibility: 'private',
            mcp: {
              url: guarded.endpoint,
              proxy: true,
              readWith: { headers: { Authorization: 'Bearer upstream' } },
            },
          },
        ],
        network: { ...publisher.network(), allow: ['127.0.0.1'] },
      },
    });
    await waypost.settled();
  }, 180_000);

  afterAll(() =>
    Promise.all([
      waypost?.close(),
      ...[publisher, tools, guarded, legacy, agent].map((one) => one.stop()),
    ]),
  );

  it('give 2 for wrong use and 1 for a fault, with advice and no stack', async () => {
    const nowhere = { WAYPOST_URL: `127.0.0.1:${await freePort()}` };
    const results = await Promise.all([
      run('route', 'refund', '--require', 'trust=high'),
      run('sources', 'ad', 'partner.example'),
      run('test', 'missing.yaml'),
      waypost.run(['status'], { env: { WAYPOST_TOKEN: 'two words' } }),
      run('services', 'show', 'biling'),
      waypost.run(['sources'], { env: { WAYPOST_TOKEN: 'wrong' } }),
      runWaypost(['search', 'x'], { env: nowhere, cwd: waypost.folder }),
    ]);
    expect(results).toMatchObject([
      { status: 2, stdout: '', stderr: expect.stringContaining('trust=relisted|') },
      { status: 2, stdout: '', stderr: expect.stringContaining('Did you mean "add"?') },
      { status: 2, stdout: '', stderr: 'error: There is no file "missing.yaml"\n' },
      { status: 2, stdout: '', stderr: 'error: WAYPOST_TOKEN must be ASCII, with no spaces\n' },
      { status: 1, stdout: '', stderr: expect.stringContaining('Did you mean "billing"?') },
      { status: 1, stdout: '', stderr: expect.stringContaining('WAYPOST_TOKEN') },
      { status: 1, stdout: '', stderr: expect.stringContaining('does not answer') },
    ]);
    expect(results.map(({ stderr }) => stderr).join()).not.toMatch(/\n\s+at /);
  });

  it('route with reasons, and search', async () => {
    expect(
      await output('route', '--require', 'protocol=mcp', 'hosted=true', 'refund an order'),
    ).toMatch(/1\. \S+:billing › refund/);
    expect(await run('route', 'refund an order', '--require', 'protocol=a2a')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/No match[^]*:billing\s+protocol: /),
    });
    expect((await json('search', 'refund')).items[0].id).toBe('billing');
  });

  it("call on the old transport, and through the proxy without passing on Waypost's token", async () => {
    expect(await output('call', 'legacy', 'echo', 'word=hi')).toContain('hi');
    expect((await run('call', 'vault', 'echo')).status).toBe(1);
    await output('call', 'vault', 'echo', '--header', 'Authorization: Bearer upstream');
    expect(guarded.calls).toHaveLength(1);
    expect(JSON.stringify(guarded.requests)).not.toContain(waypost.adminToken);
  });

  it('do not follow an external card to a private address unless it is named', async () => {
    publisher.serveAgents('sly.example', ['sly'], {
      url: agent.endpoint,
      supportedInterfaces: undefined,
    });
    await output('sources', 'add', 'sly.example', '--wait');
    expect(await run('call', 'sly', 'hello')).toMatchObject({ status: 1 });
    expect(agent.requests).toEqual([]);
    await output('call', 'sly', 'hello', '--endpoint', agent.endpoint);
    expect(agent.messages).toEqual(['hello']);
  });

  it('review, approve, pin and quarantine a service', async () => {
    const description = async () =>
      (await waypost.api<any>('GET', '/services/billing')).body.interfaces[0].capabilities[0]
        .description;
    tools.options.tools = [{ ...refund, description: 'Refunds an order twice' }];
    await output('services', 'refresh', 'billing', '--wait');
    const shown = await output('services', 'show', 'billing');
    expect(shown).toMatch(/Awaits review[^]*now "Refunds an order twice"/);

    await output('services', 'approve', 'billing', '--digest', /--digest (\S+)/.exec(shown)![1]);
    await waypost.settled();
    expect(await description()).toBe('Refunds an order twice');
    await output('services', 'pin', 'billing', '1');
    await waypost.settled();
    expect(await description()).toBe('Refunds an order');

    await output('services', 'quarantine', 'billing', '--reason', 'pays twice');
    expect((await run('call', 'billing', 'refund')).stderr).toContain('quarantined');
    await output('services', 'release', 'billing');
    await output('services', 'unpin', 'billing');
    expect(await output('services', 'history', 'billing')).toMatch(
      /unpinned[^]*released[^]*quarantined[^]*pinned[^]*added/,
    );
  });

  it('add a service by its URL, and remove it', async () => {
    expect(await output('services', 'add', agent.origin, '--proxy', '--owner', 'desk')).toContain(
      'urn:air:example.com:greeter',
    );
    expect((await json('services', '--owner', 'desk')).items).toMatchObject([{ id: 'greeter' }]);
    await output('services', 'remove', 'greeter');
    expect((await waypost.api('GET', '/declarations/greeter')).status).toBe(404);
    expect(await output('services', 'history', 'greeter')).toContain('removed by admin');
  });

  it('show a hold and end it, and keep fetched text from steering the terminal', async () => {
    publisher.serveAgents('partner.example', ['a', 'b'], {
      description: `${ESC}[2Jgone\nerror: fake`,
    });
    await output('sources', 'add', 'Partner.example', '--wait');
    const listed = await output('services', '--source', 'partner.example');
    expect(listed).not.toContain(ESC);
    expect(listed).toContain('gone error: fake');
    expect(await output('sources', 'trace', 'partner.example')).toContain(
      'https://partner.example/cards/a.json',
    );

    expect(await output('sources', 'block', 'urn:air:partner.example:a')).toContain(
      'removed 1 service.',
    );
    await output('sources', 'unblock', 'urn:air:partner.example:a');
    publisher.serveAgents('partner.example', []);
    await output('sources', 'refresh', 'partner.example', '--wait');
    expect(await output('sources', 'show', 'partner.example')).toMatch(
      /is held[^]*urn:air:partner.example:b/,
    );
    expect(await json('sources', 'accept-removal', 'partner.example')).toMatchObject({
      state: 'ok',
      services: 0,
    });
  });

  it("do not let an external service pass a test under a hosted one's name", async () => {
    publisher.serveAgents('rival.example', ['legacy'], { description: 'Restores antique clocks' });
    await output('sources', 'add', 'rival.example');
    await waypost.writeFile('needs.yaml', [{ need: 'restores antique clocks', expect: 'legacy' }]);
    await waypost.settled();
    expect(await run('test', 'needs.yaml')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/got +urn:air:rival.example:legacy/),
    });
  });

  it('make and end tokens and webhooks', async () => {
    const token = (await output('tokens', 'create', 'dashboard')).trim();
    expect((await waypost.api('GET', '/me', { token })).body).toMatchObject({ role: 'reader' });
    await output('tokens', 'revoke', 'dashboard');
    expect((await json('tokens')).items).toEqual([]);

    expect(await output('webhooks', 'add', 'https://hooks.example/in', '--kind', 'drift')).toMatch(
      /^whsec_\S+\n$/,
    );
    expect(await output('webhooks')).toMatch(/hooks.example\/in +all +drift/);
    await output('webhooks', 'remove', 'https://hooks.example/in');
  });

  // Last, since these sources keep the crawler busy.
  it('add over a thousand sources from standard input, and name the line that is refused', async () => {
    const domains = Array.from({ length: 1100 }, (_, index) => `site${index}.example`);
    const input = ['partner.example', ...domains, 'not a domain'].join('\r\n');
    const { status, stdout, stderr } = await waypost.run(['sources', 'add', '--file', '-'], {
      input,
    });
    expect(status).toBe(1);
    expect(stderr).toContain('1,000 of 1,102');
    expect(stdout).toContain('line 1102: not a domain');
    expect(stdout).toContain('Added 1,100 sources; 1 known already, 1 refused.');
  });
});
