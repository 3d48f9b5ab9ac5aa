import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ClientFactory } from '@a2a-js/sdk/client';
import {
  CHECKOUT,
  eventually,
  startMcpServer,
  startWaypost,
  useTempFolders,
} from '@waypost/testing';
import { a2aMessage, ask, bearer, MCP_CLIENTS } from './clients';
import { SERVICES } from './services';

const SURE = 'convert an amount between currencies';
/** Two services fit it equally, and each would delete something else. */
const UNSURE = 'delete the old records';
const UNMET = 'bake a cake';

const newFolder = useTempFolders();
let waypost, zones, patients;
let deletions = 0;

const deleting = (name, description) =>
  startMcpServer({
    tools: [
      {
        name,
        description,
        annotations: { destructiveHint: true },
        run: () => `Deletion ${++deletions}`,
      },
    ],
  });

beforeAll(async () => {
  [zones, patients] = await Promise.all([
    deleting('delete_dns_records', 'Deletes the DNS records of a zone'),
    deleting('delete_medical_records', 'Deletes the medical records of a patient'),
  ]);
  waypost = await startWaypost({
    config: {
      limits: { anonymousRequestsPerSecond: 1000 },
      services: [
        ...SERVICES,
        { name: 'zones', description: 'Domain names', health: false, mcp: { url: zones.endpoint } },
        {
          name: 'patients',
          description: 'Clinic files',
          health: false,
          mcp: { url: patients.endpoint },
        },
      ],
    },
  });
  await waypost.settled();
}, 180_000);

afterAll(() => Promise.all([waypost?.close(), zones?.stop(), patients?.stop()]));

const route = (body, headers?) => ask(`${waypost.url}/api/v1/route`, body, headers);

describe('the API', () => {
  it('gives a match the certainty of its first candidate, and keeps it', async () => {
    for (const [need, certainty] of [
      [SURE, 'sure'],
      [UNSURE, 'unsure'],
    ]) {
      const { json } = await route({ need }, bearer(waypost.adminToken));
      expect(json).toMatchObject({ outcome: 'matched', certainty });
      expect(json.candidates[0].certainty).toBe(certainty);
      const kept = () =>
        ask(`${waypost.url}/api/v1/decisions/${json.id}`, undefined, bearer(waypost.adminToken));
      await eventually(async () => (await kept()).status === 200);
      expect((await kept()).json.certainty).toBe(certainty);
    }
    expect((await route({ need: UNMET })).json).not.toHaveProperty('certainty');
  });

  it.each(['rates', 'Exchange Rates', 'urn:air:example.com:rates'])(
    'explains %s',
    async (explain) => {
      const { explained } = (await route({ need: SURE, explain })).json;
      expect(explained).toMatchObject({ serviceId: 'rates', rank: 1, reasons: [] });
    },
  );

  it('refuses to explain a hidden service as it does a missing one', async () => {
    const need = 'calculate a salary';
    const hidden = await route({ need, explain: 'payroll' });
    expect(hidden.status).toBe(404);
    for (const explain of ['nothing', ' ', 'a\0b', 'urn:air:example.com:payroll'])
      expect(await route({ need, explain })).toMatchObject({ status: 404, text: hidden.text });
    const seen = await route({ need, explain: 'payroll' }, bearer(waypost.adminToken));
    expect(seen.json.explained.serviceId).toBe('payroll');
  });
});

describe.each(['v1', 'v2'] as const)('route_need, for the official %s client', (line) => {
  let client, tool;
  const call = (input) => client.callTool({ name: 'route_need', arguments: input });

  beforeAll(async () => {
    client = await MCP_CLIENTS[line](`${waypost.url}/mcp`);
    tool = (await client.listTools()).tools.find(({ name }) => name === 'route_need');
  });
  afterAll(() => client.close());

  it('describes certainty, and gives it', async () => {
    expect(tool.description).toMatch(/"sure", act[^]*"unsure"[^]*ask/);
    expect(tool.outputSchema.properties.certainty.enum).toEqual(['sure', 'unsure']);
    expect((await call({ need: SURE })).structuredContent.certainty).toBe('sure');
    expect((await call({ need: UNSURE })).structuredContent).toMatchObject({
      certainty: 'unsure',
      candidates: [{ certainty: 'unsure' }, { certainty: 'unsure' }],
    });
  });

  it('explains only what the caller may see', async () => {
    const lost = await call({ need: UNSURE, explain: 'Exchange Rates' });
    expect(lost.structuredContent.explained).toMatchObject({
      serviceId: 'rates',
      reasons: [{ code: 'below-cutoff' }],
    });
    const hidden = await call({ need: SURE, explain: 'payroll' });
    expect(hidden.isError).toBe(true);
    expect(hidden).toEqual(await call({ need: SURE, explain: 'nothing' }));
  });
});

describe('the A2A agent', () => {
  async function send(skill, need) {
    const client = await new ClientFactory().createFromUrl(waypost.url);
    const reply: any = await client.sendMessage(a2aMessage([{ data: { skill, need } }]));
    const [text, data] = reply.parts.map((part) => part.content.value);
    return { text, data };
  }

  it.each([
    ['find-service', /^The best match is/],
    ['check-capability', /^Yes, it is available/],
    ['explain-connection', /^To connect to/],
  ])('affirms in %s only when sure, and otherwise gives the shortlist', async (skill, opening) => {
    expect(await send(skill, SURE)).toMatchObject({
      text: expect.stringMatching(opening),
      data: { certainty: 'sure' },
    });
    const { text, data } = await send(skill, UNSURE);
    expect(data).toMatchObject({ outcome: 'matched', certainty: 'unsure' });
    expect(text).toMatch(/no match is sure.*\n1\. .*_records.*\n2\. .*_records/i);
    expect(text).not.toMatch(/Yes|best match|Also fit/);
  });
});

describe('the commands', () => {
  it('route says whether it is sure, with status 0 either way', async () => {
    const [sure, unsure] = await Promise.all(
      [SURE, UNSURE].map((need) => waypost.run(['route', need])),
    );
    expect(sure).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Matched, and sure/) });
    expect(unsure).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Matched, but unsure[^]*\n2\. .* unsure\n/),
    });
  });

  it('route --explain says why a service won or lost', async () => {
    const explain = (...more) => waypost.run(['route', SURE, '--explain', ...more]);
    const [won, lost, missing] = await Promise.all([
      explain('rates'),
      explain('rates', '--require', 'protocol=a2a'),
      explain('ratse'),
    ]);
    expect(won.stdout).toMatch(/Why urn:air:example.com:rates won\n[^]*Rank +1\n/);
    expect(lost.stdout).toMatch(/Why urn:air:example.com:rates lost\n[^]*protocol: /);
    expect(missing).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('There is no service "ratse"'),
    });
  });

  it('test fails on certainty only where a line asks for it', async () => {
    const file = join(newFolder(), 'needs.yaml');
    const either = { need: UNSURE, expect: ['zones', 'patients'] };
    writeFileSync(
      file,
      JSON.stringify([
        either,
        { need: SURE, expect: 'rates', certainty: 'sure' },
        { ...either, certainty: 'sure' },
      ]),
    );
    const { status, stdout } = await waypost.run(['test', file]);
    expect(stdout).toMatch(
      /^pass .*\(unsure\)\npass .*\(sure\)\nFAIL .*\n +expected .*\(sure\)\n +got .*\(unsure\)/,
    );
    expect(status).toBe(1);
  });
});

it('the example script calls nothing when unsure', async () => {
  const script = ['--import', 'tsx', 'examples/find-then-call.ts', UNSURE, '{}'];
  const running = promisify(execFile)(process.execPath, script, {
    cwd: CHECKOUT,
    env: { WAYPOST_URL: waypost.url },
  });
  await expect(running).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/nothing was called[^]*delete_dns_records/),
  });
  expect(deletions).toBe(0);
});
