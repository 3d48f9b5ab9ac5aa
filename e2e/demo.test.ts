import { exec, execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createClient } from '@waypost/client';
import {
  CHECKOUT,
  describeWithCluster,
  eventually,
  runWaypost,
  spawnWaypost,
  startWaypost,
  useTempFolders,
} from '@waypost/testing';
import type { Child } from '@waypost/testing';

async function startDemo(
  cwd,
  { args = [], env = {} }: { args?: string[]; env?: NodeJS.ProcessEnv } = {},
) {
  const child = spawnWaypost(['demo', '--port', '0', ...args], { cwd, env });
  await child.started(() => child.output.includes('Ctrl-C'));
  const [, url, token] = /(http\S+)\/console\/#token=(\S+)/.exec(child.output)!;
  return { child, url, client: createClient({ baseUrl: url, token }) };
}

describe('the demo', () => {
  const newFolder = useTempFolders();
  let cwd: string;
  let demo: Awaited<ReturnType<typeof startDemo>>;
  const run = (...args: string[]) => runWaypost(args, { cwd });

  beforeAll(async () => {
    cwd = newFolder();
    demo = await startDemo(cwd);
  }, 180_000);

  afterAll(() => demo?.child.end('SIGKILL'));

  it('prints links that answer, and one that signs in', async () => {
    const links = demo.child.output.match(/http\S+(?:\.json\S*|\/console\/)/g)!;
    expect(links).toEqual(
      expect.arrayContaining(
        [
          '/.well-known/ai-catalog.json',
          '/.well-known/ai-catalog.json?format=services',
          '/agents/billing/ai-card.json',
        ].map((path) => demo.url + path),
      ),
    );
    for (const link of links) expect([link, (await fetch(link)).status]).toEqual([link, 200]);
    expect((await demo.client.getSession()).role).toBe('admin');
  });

  const sampleUsage = async () =>
    (await demo.client.getUsage({ id: 'billing' })).items
      .filter(({ caller }) => ['support-bot', 'storefront'].includes(caller))
      .map(({ caller, calls, errors }) => [caller, calls, errors]);
  const SAMPLE_USAGE = [
    ['support-bot', 3, 1],
    ['storefront', 1, 0],
  ];

  it('makes traffic that leaves usage, decisions, gaps, a proposal and an audit, and no token', async () => {
    const { client } = demo;
    await eventually(async () => expect(await sampleUsage()).toEqual(SAMPLE_USAGE));
    await eventually(async () => expect((await client.listTokens()).items).toEqual([]));
    const { items: decisions } = await client.listDecisions();
    expect(new Set(decisions.map(({ certainty, outcome }) => certainty ?? outcome))).toEqual(
      new Set(['sure', 'unsure', 'no-match']),
    );
    expect((await client.listGaps()).items[0].examples).toContain('book a flight to Lisbon');
    expect((await client.listLessons()).items).toMatchObject([
      { state: 'proposed', service: 'billing', createdBy: 'support-bot' },
    ]);
    expect(JSON.stringify((await client.listAudit()).items)).toContain('storefront');
    expect(demo.child.output).not.toContain('cut short');
  });

  it('prints four commands that work as they are pasted', async () => {
    const commands = demo.child.output.match(/(?<=^ {2})node .*/gm)!;
    const results = await Promise.all(
      commands.map((line) => promisify(exec)(line, { cwd, env: { PATH: process.env.PATH } })),
    );
    expect(results.map(({ stdout }) => stdout)).toEqual([
      expect.stringMatching(/1\. urn:air:partner\.example:shipping › track_parcel/),
      expect.stringContaining('PX-1042: Out for delivery'),
      expect.stringContaining('Refunded 129.50 USD'),
      expect.stringContaining('Choose "Forgot password"'),
    ]);
  });

  it('reads every sample without a problem', async () => {
    const [declared, sources] = await Promise.all([
      demo.client.listDeclarations(),
      demo.client.listSources(),
    ]);
    const crawls = [...declared.items, ...sources.items];
    expect(crawls.map(({ state }) => state)).toEqual(Array(8).fill('ok'));
    expect(crawls.flatMap(({ problems }) => problems)).toEqual([]);
  });

  it.each([
    [['rates', 'convert', 'amount=20', 'from=usd', 'to=EUR'], '20 USD = 18.40 EUR\n'],
    [['inventory', 'check_stock', 'keyboard'], 'mechanical keyboard: 7 in stock\n'],
    [['clock', 'days_between', '{"from":"2030-01-01","to":"2030-03-01"}'], '59 days\n'],
    [['customs', 'goods', 'worth', '400', 'USD'], 'About 16.00 USD on goods worth 400 USD.\n'],
  ])('calls %j with no set-up', async (words, stdout) => {
    expect(await run('call', ...words)).toEqual({ status: 0, stdout, stderr: '' });
  });

  it('has a toolset, and two agents that share a skill', async () => {
    const { tools, problems } = await demo.client.getToolset({ id: 'support' });
    expect([tools.map(({ name }) => name), problems]).toEqual([
      ['billing_get_invoice', 'billing_refund', 'inventory_check_stock', 'rates_convert'],
      [],
    ]);
    const { candidates } = await demo.client.route({ body: { need: 'I forgot my password' } });
    expect(candidates).toMatchObject([
      { serviceId: 'helpdesk', certainty: 'sure' },
      { serviceId: 'night-desk', certainty: 'sure' },
    ]);
  });

  it('streams the answer to a message from standard input', async () => {
    const input = 'One thing.\nAnother thing.\n';
    const { stdout } = await runWaypost(['call', 'summarizer', '-'], { cwd, input });
    expect(stdout).toBe('Key points:\n- One thing.\n- Another thing.\n');
  });

  it.each([
    [['convert dollars to euros', '{"amount":100,"from":"USD","to":"GBP"}'], '100 USD = 79.00 GBP'],
    [['I forgot my password'], 'Choose "Forgot password"'],
  ])('serves the find-then-call script for %j', async (args, answer) => {
    const script = ['--import', 'tsx', 'examples/find-then-call.ts', ...args];
    const { stdout } = await promisify(execFile)(process.execPath, script, {
      cwd: CHECKOUT,
      env: { WAYPOST_URL: demo.url },
    });
    expect(stdout).toContain(answer);
  });

  it("starts again on its data with nothing piled up, and leaves the user's own alone", async () => {
    expect(await demo.child.end('SIGINT')).toBe(0);
    const env = {
      WAYPOST_ADMIN_TOKEN: 'chosen-by-the-user',
      WAYPOST_DATABASE_URL: 'postgres://unused.invalid/db',
      WAYPOST_REDIS_URL: 'redis://unused.invalid',
    };
    demo = await startDemo(cwd, { env });
    expect((await demo.client.listSources()).total).toBe(1);
    expect((await demo.client.listServices()).total).toBe(9);
    expect(await run('call', 'billing', 'get_invoice', '1041')).toMatchObject({ status: 0 });
    expect(await run('call', 'shipping', 'quote_shipping', '2')).toMatchObject({ status: 0 });
    expect(await sampleUsage()).toEqual(SAMPLE_USAGE);
    expect((await demo.client.listLessons()).total).toBe(1);
    writeFileSync(join(cwd, 'needs.yaml'), '- { need: has it left the depot, expect: shipping }');
    for (const words of [
      ['is it here yet', 'shipping'],
      ['--file', 'needs.yaml'],
    ])
      expect(await run('teach', ...words)).toMatchObject({ status: 0 });
    const { items: decisions } = await demo.client.listDecisions();
    expect(decisions.filter(({ caller }) => caller === 'storefront')).toHaveLength(5);
    expect(demo.child.output).not.toContain(env.WAYPOST_ADMIN_TOKEN);
    expect(readdirSync(join(cwd, '.waypost'))).toEqual(['demo']);
  }, 120_000);
});

describeWithCluster('the demo as a cluster', () => {
  const args = ['--cluster', '127.0.0.1'];

  it('waits for the workers, and routes to the partner through the queues', async () => {
    const cluster = await startWaypost({ mode: 'cluster', processes: [] });
    let child: Child | undefined;
    try {
      const workers = await cluster.define('crawler,matcher');
      const [demo] = await Promise.all([
        startDemo(cluster.folder, { args, env: cluster.env }),
        workers.start({ until: 'alive' }),
      ]);
      child = demo.child;
      const { candidates } = await demo.client.route({ body: { need: 'where is my parcel' } });
      expect(candidates[0]?.identifier).toBe('urn:air:partner.example:shipping');
      expect(child.output).not.toContain(cluster.adminToken);
      await child.end('SIGTERM');

      await (await cluster.define('gateway')).start();
      const refused = await runWaypost(['demo', '--port', '0', ...args], {
        cwd: cluster.folder,
        env: cluster.env,
      });
      expect(refused).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('the demo would replace'),
      });
    } finally {
      await child?.end('SIGKILL');
      await cluster.close();
    }
  }, 180_000);
});
