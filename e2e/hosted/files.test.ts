import { describeWithPostgres, eventually, startPublisher, startWaypost } from '@waypost/testing';

const service = (name, more = {}) => ({
  name,
  health: false,
  mcp: { url: `https://${name}.example/mcp`, tools: [] },
  ...more,
});
const declared = async (waypost) => {
  const { items } = (await waypost.api('GET', '/declarations')).body;
  return Object.fromEntries(items.map((item) => [item.name, item]));
};

describe('a server with a folder of team files', () => {
  let waypost, publisher;
  const reports = [1, 2, 3, 4, 5, 6, 7].map((number) => service(`report-${number}`));

  beforeAll(async () => {
    publisher = await startPublisher();
    waypost = await startWaypost({
      args: ['--watch'],
      config: { services: './teams', network: publisher.network() },
      files: { 'teams/ads.yaml': 'services: [', 'teams/reports.yaml': reports },
    });
  }, 120_000);
  afterAll(() => Promise.all([waypost?.close(), publisher.stop()]));

  it("starts beside a faulty file, and lets no file take another team's service", async () => {
    await waypost.api('PUT', '/services/payroll', { body: service('payroll', { owner: 'hr' }) });
    await waypost.writeFile('teams/ads.yaml', [service('payroll'), service('banner')]);
    await eventually(async () => expect(await declared(waypost)).toHaveProperty('banner'));
    await eventually(() => expect(waypost.logs()).toContain("is another team's"));

    await waypost.writeFile('next/ads.yaml', [service('payroll')]);
    await waypost.writeFile('next/reports.yaml', 'services: [');
    await waypost.writeFile('next/sales.yaml', [service('leads')]);
    const { stdout } = await waypost.run(['apply', 'next', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({
      steps: [{ action: 'add', name: 'leads' }],
      skipped: [{ file: 'reports.yaml' }, { file: 'ads.yaml' }],
    });
    expect((await declared(waypost)).payroll.declaration.owner).toBe('hr');
  });

  it("lets no file that an admin applies by itself act as another team's", async () => {
    await waypost.writeFile('next/ads.yaml', { owner: 'hr', services: [service('payroll')] });
    const { status, stderr } = await waypost.run(['apply', 'next/ads.yaml']);
    expect([status, stderr]).toEqual([1, expect.stringContaining('cannot declare for hr')]);
    expect((await declared(waypost)).payroll.managedBy).toBe('api');

    await waypost.writeFile('next/people.yaml', { owner: 'hr', services: [] });
    expect((await waypost.run(['plan', 'next/people.yaml'])).status).toBe(0);
  });

  it('holds a mass removal at start, until it is confirmed', async () => {
    await waypost.process('gateway').stop();
    await waypost.writeConfig({ network: publisher.network() });
    await waypost.process('gateway').start();
    expect(waypost.logs()).toContain('apply --yes');
    expect((await declared(waypost))['report-1']).toMatchObject({
      state: 'held',
      problems: expect.arrayContaining([expect.objectContaining({ code: 'removal-held' })]),
    });
    expect((await waypost.run(['apply', '--yes'])).status).toBe(0);
    expect(Object.keys(await declared(waypost))).toEqual(['payroll']);
  });
});

describeWithPostgres('a rollout of a new file', () => {
  let waypost;
  afterAll(() => waypost?.close());

  it('is not undone by a gateway with the old file, until the new one has gone', async () => {
    const config = (visibility) => ({
      host: { name: 'Example', domain: 'example.com', publicUrl: 'https://example.com' },
      network: { internet: false },
      services: [service('payroll', { visibility })],
    });
    const visibility = async () => (await declared(waypost)).payroll.declaration.visibility;
    waypost = await startWaypost({
      mode: 'cluster',
      processes: ['gateway'],
      config: config('public'),
      files: { 'new.yaml': config('private') },
    });
    const newer = await waypost.define('gateway', { args: ['--config', 'new.yaml'] });
    await newer.start();
    await waypost.process('gateway').restart();
    expect(await visibility()).toBe('private');
    expect(waypost.logs()).toContain('superseded');

    await newer.stop();
    await eventually(async () => expect(await visibility()).toBe('public'), { timeoutMs: 60_000 });
  }, 180_000);
});
