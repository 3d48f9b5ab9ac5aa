import { createHash } from 'node:crypto';
import { catalogOf, startPublisher, startWaypost } from '@waypost/testing';
import { sourcesOf } from './sources';

const skill = (name) => `---\nname: ${name}\ndescription: The own text of ${name}\n---\nSteps`;
const digestOf = (text) => `sha256:${createHash('sha256').update(text).digest('hex')}`;
const api = (summary) => ({
  openapi: '3.0.3',
  info: { title: 'Weather', version: '1' },
  paths: { '/forecast': { get: { summary } } },
});
const entry = (domain, name, type, url) => ({
  identifier: `urn:air:${domain}:${name}`,
  displayName: name,
  description: 'From the entry',
  type,
  url,
});
/** Each service's name, with the names or descriptions that were read from its document. */
const readOf = (services) =>
  Object.fromEntries(
    services.map(({ name, interfaces }) => [name, interfaces[0].capabilities[0]?.description]),
  );

let site, waypost;
const { crawl, route } = sourcesOf(() => waypost);

beforeAll(async () => {
  site = await startPublisher();
  waypost = await startWaypost({
    config: { network: site.network(), limits: { hostRequestsPerSecond: 1000 } },
  });
});
afterAll(() => Promise.all([waypost?.close(), site?.stop()]));

it("reads skills of every type from their SKILL.md, and otherwise keeps the entry's text", async () => {
  const types = [
    'application/ai-skill',
    'application/ai-skill+md',
    'application/agent-skills+md',
    'text/markdown',
    'text/markdown; profile="urn:air:agent-skills"',
  ];
  const entries = types.map((type, at) => {
    site.serve(`/s${at}/SKILL.md`, skill(`s${at}`));
    return entry('a.example', `s${at}`, type, `https://a.example/s${at}/SKILL.md`);
  });
  site.serve('/README.md', '# A project');
  for (const name of ['README.md', 'gone.md', 'pack.zip'])
    entries.push(entry('a.example', name, 'application/ai-skill', `https://a.example/${name}`));
  site.serve('https://a.example/.well-known/ai-catalog.json', catalogOf(entries));
  site.serve('/extra/SKILL.md', skill('extra'));
  const skills = ['s0', 'extra'].map((name) => ({
    name,
    type: 'skill-md',
    url: `/${name}/SKILL.md`,
  }));
  site.serve('https://a.example/.well-known/agent-skills/index.json', { version: '0.2.0', skills });

  const { services, problems } = await crawl('a.example');
  expect(services).toHaveLength(9);
  expect(readOf(services)).toEqual(
    Object.fromEntries(
      ['s0', 's1', 's2', 's3', 's4', 'extra'].map((name) => [name, `The own text of ${name}`]),
    ),
  );
  expect(services.find(({ name }) => name === 'README.md').description).toBe('From the entry');
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(site.requests.map(({ path }) => path)).not.toContain('/pack.zip');
  expect((await route('the own text of extra', { protocol: 'skill' })).candidates).toEqual([]);
});

it('verifies the digests of an index, and lists an archive without fetching it', async () => {
  const listed = (name, type, url) => ({
    name,
    description: 'From the index',
    type,
    url,
    digest: digestOf(skill(name)),
  });
  site.serve('/good.md', skill('good'));
  site.serve('/swapped.md', skill('another'));
  site.serve('https://b.example/.well-known/agent-skills/index.json', {
    $schema: 'https://schemas.agentskills.io/discovery/0.2.0/schema.json',
    skills: [
      listed('good', 'skill-md', '/good.md'),
      listed('swapped', 'skill-md', '/swapped.md'),
      listed('packed', 'archive', '/packed.tar.gz'),
    ],
  });
  const { services, problems } = await crawl('b.example');
  expect(readOf(services)).toStrictEqual({
    good: 'The own text of good',
    swapped: undefined,
    packed: undefined,
  });
  expect(problems.map(({ code }) => code)).toEqual(['digest-mismatch']);
  expect(site.requests.map(({ path }) => path)).not.toContain('/packed.tar.gz');
});

it('reads an index of version 0.1', async () => {
  site.serve('https://c.example/.well-known/skills/index.json', {
    skills: [{ name: 'old', files: ['SKILL.md'] }],
  });
  site.serve('https://c.example/.well-known/skills/old/SKILL.md', skill('old'));
  expect(readOf((await crawl('c.example')).services)).toEqual({ old: 'The own text of old' });
});

it('reads APIs of every type, and offers them only to a caller that asks for openapi', async () => {
  const types = [
    'application/vnd.oai.openapi+json',
    'application/vnd.oai.openapi',
    'application/openapi+json',
    'application/openapi+yaml',
  ];
  const summary = 'Get the weather forecast for a city';
  site.serve('/api.json', api(summary));
  site.serve(
    '/api.yaml',
    `openapi: 3.1.0\npaths:\n  /forecast:\n    get:\n      summary: ${summary}`,
  );
  const entries = types.map((type, at) =>
    entry(
      'd.example',
      `api${at}`,
      type,
      `https://d.example/api.${type.endsWith('json') ? 'json' : 'yaml'}`,
    ),
  );
  site.serve('https://d.example/.well-known/ai-catalog.json', catalogOf(entries));
  expect(Object.values(readOf((await crawl('d.example')).services))).toEqual(
    types.map(() => summary),
  );

  expect((await route('weather forecast for a city')).candidates).toEqual([]);
  const { candidates } = await route('weather forecast for a city', {
    protocol: ['mcp', 'openapi'],
  });
  expect(candidates[0].call.http).toMatchObject({
    method: 'GET',
    url: 'https://d.example/forecast',
  });
});

it('follows the service-desc links of an API catalog', async () => {
  site.serve('/tides.json', api('Tides'));
  const linkset = [{ anchor: 'https://e.example/v1', 'service-desc': [{ href: '/tides.json' }] }];
  site.serve('https://e.example/.well-known/api-catalog', { linkset });
  expect(readOf((await crawl('e.example')).services)).toEqual({ Weather: 'Tides' });
});
