import { describeInBothModes, eventually, startPublisher, startWaypost } from '@waypost/testing';
import type { Waypost } from '@waypost/testing';

const service = (name, description) => ({
  name,
  description,
  health: false,
  mcp: { url: `https://${name}.example/mcp`, tools: [{ name: `${name}_tool`, description }] },
});
const billing = service('billing', 'Refunds orders and finds invoices');
const weather = service('weather', 'Forecasts rain and temperature');
const reports = ['one', 'two', 'three', 'four', 'five', 'six', 'seven'].map((name) =>
  service(name, `Report ${name}`),
);
const NEEDS = [
  { need: 'refunds orders', expect: 'billing', capability: 'billing_tool' },
  { need: 'forecasts rain', expect: 'urn:air:example.com:weather' },
  { need: 'xylophone zebra', expect: 'no-match' },
];

describeInBothModes('a folder of team files under git', (mode) => {
  let waypost: Waypost;
  let publisher;

  beforeAll(async () => {
    publisher = await startPublisher();
    waypost = await startWaypost({
      mode,
      processes: ['gateway,crawler,matcher'],
      args: ['--watch'],
      config: { services: './teams', network: publisher.network() },
      files: {
        'teams/payments.yaml': { services: [billing] },
        'teams/science.yaml': [weather],
        'teams/reporting.yaml': reports,
        'needs.yaml': NEEDS,
      },
    });
    await waypost.settled();
  }, 180_000);

  afterAll(() => Promise.all([waypost?.close(), publisher.stop()]));

  async function hosted() {
    const { body } = await waypost.api<any>('GET', '/declarations');
    return Object.fromEntries(body.items.map(({ name, declaration }) => [name, declaration]));
  }

  it("makes each file's team the owner, and has nothing to change", async () => {
    expect(await hosted()).toMatchObject({
      billing: { owner: 'payments' },
      weather: { owner: 'science' },
    });
    const same = { status: 0, stdout: 'Nothing to change: 9 declarations unchanged.\n' };
    expect(
      await Promise.all([waypost.run(['plan']), waypost.run(['plan', 'teams'])]),
    ).toMatchObject([same, same]);
  });

  it('tests needs, and fails on one that goes elsewhere', async () => {
    await waypost.writeFile('wrong.yaml', [
      ...NEEDS,
      { need: 'forecasts rain', expect: 'billing' },
    ]);
    const { status, stdout } = await waypost.run(['test', 'wrong.yaml']);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /FAIL forecasts rain\s+expected +billing\s+got +urn:air:example.com:weather/,
    );
    expect(stdout).toContain('3 passed, 1 failed.');
  });

  it("plans and applies one team's file with that team's token, and no other's", async () => {
    const made = await waypost.run([
      'tokens',
      'create',
      'ci',
      '--role',
      'owner',
      '--team',
      'payments',
    ]);
    const env = { WAYPOST_TOKEN: made.stdout.trim() };
    await waypost.writeFile('next/payments.yaml', [{ ...billing, name: 'refunds' }]);
    await waypost.writeFile('next/science.yaml', []);

    const planned = await waypost.run(['plan', 'next/payments.yaml', '--test', 'needs.yaml'], {
      env,
    });
    expect(planned.stdout).toContain('1 to add, 0 to change, 1 to remove');
    expect(planned.stdout).toMatch(
      /1 of 3 needs would go elsewhere\s+"refunds orders"\s+\S+:billing .* → \S+:refunds/,
    );
    expect(await hosted()).not.toHaveProperty('refunds');

    expect(await waypost.run(['apply', 'next/science.yaml', '--yes'], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--owner'),
    });
    expect((await waypost.run(['apply', 'next/payments.yaml', '--wait'], { env })).status).toBe(0);
    const { body } = await waypost.api<any>('POST', '/route', { body: { need: 'refunds orders' } });
    expect(body.candidates[0].serviceId).toBe('refunds');
    expect(await hosted()).toHaveProperty('weather');
  });

  it('applies nothing of a file with one address that is out of bounds', async () => {
    const inside = { name: 'inside', a2a: { url: publisher.origin } };
    await waypost.writeFile('next/science.yaml', [weather, service('tides', 'Tides'), inside]);
    const before = await hosted();
    const { status, stderr } = await waypost.run(['apply', 'next/science.yaml']);
    expect(status).not.toBe(0);
    expect(stderr).toContain('network.allow');
    expect(await hosted()).toEqual(before);
    expect(publisher.requests).toEqual([]);
  });

  it('asks before a mass removal', async () => {
    await waypost.writeFile('next/reporting.yaml', []);
    expect(await waypost.run(['apply', 'next/reporting.yaml'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--yes'),
    });
    expect(await hosted()).toHaveProperty('seven');
    expect((await waypost.run(['apply', 'next/reporting.yaml', '--yes'])).stdout).toContain(
      '7 removed',
    );
  });

  it('follows edits with --watch, and keeps the last good state through a bad one', async () => {
    const before = await hosted();
    await waypost.writeFile('teams/science.yaml', [{ ...weather, descripton: 'Snow' }]);
    await eventually(() => expect(waypost.logs()).toContain('Did you mean'));
    expect(await hosted()).toEqual(before);

    await waypost.writeFile('teams/science.yaml', [{ ...weather, description: 'Snow' }]);
    await eventually(async () => expect((await hosted()).weather.description).toBe('Snow'));
    expect(waypost.logs()).toContain('its removal stands');
    expect(Object.keys(await hosted())).toEqual(['refunds', 'weather']);
  });
});
