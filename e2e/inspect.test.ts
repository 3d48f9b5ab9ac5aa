import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspectionSchema } from '@waypost/model';
import { a2aCard, runWaypost, startPublisher, useTempFolders } from '@waypost/testing';
import type { Publisher } from '@waypost/testing';

const folder = useTempFolders();
let site: Publisher;
let config: string;

beforeAll(async () => {
  site = await startPublisher();
  config = join(folder(), 'waypost.yaml');
  const host = { name: 'Test', domain: 'localhost', publicUrl: 'http://localhost' };
  writeFileSync(config, JSON.stringify({ host, network: site.network() }));
});
beforeEach(() => site.clear());
afterAll(() => site.stop());

const inspect = (...args: string[]) => runWaypost(['inspect', ...args, '--config', config]);

it('shows the steps, the services, the checklist and the verdict', async () => {
  site.serveAgents('a.example', ['billing'], { description: 'x', version: '\u001b[2J1' });
  const { status, stdout } = await inspect(
    'A.Example/',
    '-H',
    'X-Key: k',
    '--user-agent',
    'Mine/1',
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /catalog +request +200 +catalog .*ready +billing.*Readiness.*Verdict: ready/s,
  );
  expect(stdout).not.toContain('\u001b');
  expect(stdout).toMatch(/1 of 1 service met the requirements.*does not show that they are up/);
  expect(site.requests[0]?.headers).toMatchObject({ 'x-key': 'k', 'user-agent': 'Mine/1' });
});

it('counts rounds in JSON, and ends with 1 when a requirement is not met', async () => {
  const url = 'https://a.example/card.json';
  site.serve(url, a2aCard('billing', 'https://a.example/a2a'));
  const { status, stdout } = await inspect(
    url,
    '--require',
    'pushNotifications=true',
    '--repeat',
    '2',
    '--every',
    '10ms',
    '--json',
  );
  expect(status).toBe(1);
  expect(inspectionSchema.parse(JSON.parse(stdout))).toMatchObject({
    cause: { code: 'requirements-not-met' },
    counters: { requests: 2, notModified: 1, rejected: 2 },
  });
});

it('ends with 2 for what is no address', async () => {
  expect(await inspect('two words')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Expected a domain'),
  });
});
