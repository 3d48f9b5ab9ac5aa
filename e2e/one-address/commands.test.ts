import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startA2aAgent, startMcpServer, startWaypost } from '@waypost/testing';
import { skillCard } from './helpers';

let waypost, servers;
const run = (...args) => waypost.run(args);

beforeAll(async () => {
  const inputSchema = {
    type: 'object',
    properties: { order: { type: 'integer' } },
    required: ['order'],
  };
  const tools = [
    { name: 'refund_order', description: 'Refunds an order', inputSchema },
    { name: 'get_invoice', description: 'Gets an invoice' },
  ];
  servers = {
    billing: await startMcpServer({ tools }),
    flights: await startA2aAgent({
      name: 'flights',
      card: skillCard('Book a flight seat', 'Books a seat on a flight'),
    }),
    trains: await startA2aAgent({
      name: 'trains',
      card: skillCard('Book a train seat', 'Books a seat on a train'),
    }),
  };
  waypost = await startWaypost({
    files: {
      'teams/travel.yaml': {
        services: [
          { name: 'billing', mcp: { url: servers.billing.endpoint } },
          ...['flights', 'trains'].map((name) => ({ name, a2a: { url: servers[name].origin } })),
        ],
        toolsets: [{ name: 'trips', tools: ['billing/get_*'] }],
      },
    },
    config: {
      a2a: { delegate: true },
      defaults: { proxy: true },
      network: { allow: ['127.0.0.1/32'] },
      services: 'teams',
    },
  });
  await waypost.settled();
});
afterAll(() =>
  Promise.all([waypost.close(), ...Object.values<any>(servers).map((one) => one.stop())]),
);

describe('ask', () => {
  it('prints the answer, and who gave it', async () => {
    expect(await run('ask', 'book a flight seat')).toEqual({
      status: 0,
      stdout: 'flights: book a flight seat\n',
      stderr: expect.stringContaining('Answered by flights'),
    });
  });

  it('has the user choose when it is unsure', async () => {
    const asked = await run('ask', 'book a seat');
    expect(asked).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/1\. +flights.*2\. +trains.*Nothing was sent/s),
    });
    expect((await run('ask', '--task', /--task (\S+)/.exec(asked.stderr)[1], '2')).stdout).toBe(
      'trains: book a seat\n',
    );
    expect(await waypost.run(['ask', 'book a seat'], { input: 'flights\n' })).toMatchObject({
      status: 0,
      stdout: 'flights: book a seat\n',
    });
  });

  it('shows how to call a tool, and says when nothing fits', async () => {
    expect((await run('ask', 'refund order 1042')).stdout).toContain(
      'call billing refund_order order=',
    );
    expect(servers.billing.calls).toEqual([]);
    expect(await run('ask', 'knit a scarf')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('No agent'),
    });
  });
});

describe('toolsets', () => {
  it("suggests one that a team's file takes as it is, and that outlasts a restore", async () => {
    const suggested = await run(
      'toolsets',
      'suggest',
      'refund an order',
      'get an invoice',
      'knit\na scarf',
    );
    expect(suggested).toMatchObject({ status: 1, stderr: expect.stringContaining('a scarf') });
    await writeFile(join(waypost.folder, 'support.yaml'), suggested.stdout);
    expect((await run('apply', 'support.yaml')).stdout).toContain('toolset suggested');
    await run('backup', 'saved');
    await run('toolsets', 'add', 'later', 'billing/*');
    expect((await run('restore', 'saved', '--replace')).status).toBe(0);
    await waypost.settled();
    expect((await fetch(`${waypost.url}/toolsets/later`)).status).toBe(404);
    expect((await run('toolsets', 'show', 'suggested')).stdout).toMatch(
      /toolsets\/suggested\/mcp.*billing_get_invoice.*billing_refund_order/s,
    );
  });

  it('adds, lists and removes one', async () => {
    expect(
      (await run('toolsets', 'add', 'desk', 'billing/refund_order', 'biling/*')).stdout,
    ).toMatch(/billing_refund_order.*named biling/s);
    expect(await run('toolsets', 'add', 'desk', 'billing/*')).toMatchObject({ status: 1 });
    expect((await run('toolsets')).stdout).toMatch(/desk.*trips +travel +public +1/s);
    expect((await run('toolsets', 'remove', 'desk')).stdout).toBe('Removed desk.\n');
  });
});
