import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithTestData, eventually, startPublisher, startWaypost } from '@waypost/testing';
import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2020';
import { parse } from 'yaml';
import { ask, bearer } from './clients';
import { ODD_CATALOGS } from './odd-catalogs';
import { SERVICES } from './services';

const AI_CARD = 'application/ai-card+json';
const GIRAFFE = 'urn:air:zoo.example:finance:agent:giraffe';
let ours, partner, third;

beforeAll(async () => {
  third = await startPublisher();
  const tools = [{ name: 'refund_ticket', description: 'Refunds an order of train tickets' }];
  const limits = { anonymousRequestsPerSecond: 1000 };
  partner = await startWaypost({
    config: {
      limits,
      host: { name: 'Partner', domain: 'partner.example' },
      services: [
        { name: 'tickets', health: false, mcp: { url: 'https://partner.example/mcp', tools } },
      ],
    },
  });
  const registries = [`${partner.url}/ard`, `${third.origin}/ard`];
  const network = { ...third.network(), allow: ['127.0.0.1'] };
  ours = await startWaypost({
    config: { limits, registries, services: SERVICES, network },
  });
  await Promise.all([ours.settled(), partner.settled()]);
}, 180_000);

afterAll(() => Promise.all([ours?.close(), partner?.close(), third?.stop()]));
beforeEach(() => thirdAnswers([]));

function thirdAnswers(results) {
  third.clear();
  third.handle('/ard/search', (_request, response) => response.end(JSON.stringify({ results })));
}

const ard = (path, body?, headers?) => ask(`${ours.url}/ard${path}`, body, headers);
const names = (entries) =>
  entries.map(({ identifier }) => identifier.replace(/^urn:air:[^:]+:/, ''));
const refunds = { text: 'refund an order', filter: { type: AI_CARD } };

async function pages(fetchPage) {
  const entries = [];
  let pageToken;
  do {
    const { json } = await fetchPage(pageToken);
    entries.push(...(json.results ?? json.items));
    ({ pageToken } = json);
  } while (pageToken);
  return entries;
}

it('is listed in the catalog, by its base URL', async () => {
  const { entries } = (await ask(`${ours.url}/.well-known/ard.json`)).json;
  expect(entries.filter(({ type }) => type === 'application/ai-registry+json')).toMatchObject([
    { url: `${ours.url}/ard` },
  ]);
});

it('searches with filters, and pages', async () => {
  const search = (query, more?) => ard('/search', { query, federation: 'none', ...more });
  expect((await search(refunds)).json).toEqual({
    results: [
      expect.objectContaining({
        identifier: 'urn:air:example.com:billing',
        source: `${ours.url}/ard`,
      }),
    ],
  });
  expect(
    (await search({ ...refunds, filter: { publisher: ['other.example'] } })).json.results,
  ).toEqual([]);
  const all = await pages((pageToken) =>
    search({ text: refunds.text }, { pageSize: 1, pageToken }),
  );
  expect(names(all)).toEqual(['billing', 'billing:a2a']);
});

it('lists, orders and filters what the caller may see', async () => {
  const list = (query, headers?) =>
    ard(`/agents?${new URLSearchParams(query).toString()}`, undefined, headers);
  const all = await pages((pageToken = '') => list({ pageSize: 3, pageToken }));
  expect(names(all)).toEqual(['billing', 'billing:a2a', 'rates', 'rates:mcp']);
  const query = {
    filter: `type = '${AI_CARD}' AND createdAfter > '2020-01-01'`,
    orderBy: 'identifier DESC',
  };
  expect(names((await list(query, bearer(ours.adminToken))).json.items)).toEqual([
    'rates',
    'payroll',
    'billing',
  ]);
  expect((await list({ filter: "displayName = 'EXCHANGE'" })).json.total).toBe(2);
});

it('counts facets without private services', async () => {
  const { json } = await ard('/explore', { resultType: { facets: [{ field: 'type', limit: 1 }] } });
  expect(json.facets).toEqual({ type: { buckets: [{ value: AI_CARD, count: 2 }], otherCount: 2 } });
});

it('looks an entry up as the catalog has it', async () => {
  const { entries } = (await ask(`${ours.url}/.well-known/ard.json`)).json;
  const { json } = await ard(`/agents/${encodeURIComponent('urn:air:example.com:rates:mcp')}`);
  expect(json).toEqual(
    entries.find(({ identifier }) => identifier === 'urn:air:example.com:rates:mcp'),
  );
});

it.each([
  ['/search', { query: {} }, 400, 'INVALID_ARGUMENT'],
  ['/search', { query: refunds, colour: 'red' }, 400, 'INVALID_ARGUMENT'],
  ['/search', { query: refunds, pageSize: 101 }, 400, 'INVALID_ARGUMENT'],
  ['/search', { query: refunds, pageToken: 'nonsense' }, 400, 'INVALID_ARGUMENT'],
  ['/search', '{', 400, 'INVALID_ARGUMENT'],
  ['/explore', {}, 400, 'INVALID_ARGUMENT'],
  ['/agents?filter=colour', undefined, 400, 'INVALID_ARGUMENT'],
  ['/agents/nonsense', undefined, 400, 'INVALID_ARGUMENT'],
  ['/agents/urn%3Aair%3Aexample.com%3Apayroll', undefined, 404, 'NOT_FOUND'],
])('answers %s %j with %d in its own error body', async (path, body, status, errorCode) => {
  const answer = await ard(path, body);
  expect([answer.status, answer.json]).toEqual([
    status,
    { errorCode, message: expect.any(String) },
  ]);
});

describe('federation', () => {
  it('merges another Waypost’s results, page by page', async () => {
    const results = await pages((pageToken) =>
      ard('/search', { query: refunds, pageSize: 1, pageToken }),
    );
    expect(
      Object.fromEntries(results.map(({ identifier, source }) => [identifier, source])),
    ).toEqual({
      'urn:air:example.com:billing': `${ours.url}/ard`,
      'urn:air:partner.example:tickets': `${partner.url}/ard`,
    });
  });

  it('gives each identifier once, and lets no registry take a hosted service’s', async () => {
    const claimed = ['partner.example:tickets', 'example.com:billing', 'example.com:rates'];
    thirdAnswers(claimed.map((name) => ({ identifier: `urn:air:${name}`, score: 1 })));
    const { results } = (await ard('/search', { query: refunds })).json;
    expect(names(results).sort()).toEqual(['billing', 'tickets']);
    expect(JSON.stringify(results)).not.toContain(third.origin);
  });

  it('answers without a registry that is late, and names it', async () => {
    third.fault('*', 'hang');
    const { json, headers } = await ard('/search', { query: refunds });
    expect(names(json.results)).toContain('billing');
    expect(headers.get('waypost-unanswered-registries')).toContain(`<${third.origin}/ard>`);
  });

  it('refers to the registries without asking them', async () => {
    third.takeRequests();
    const { json } = await ard('/search', { query: refunds, federation: 'referrals' });
    expect(json.referrals.map(({ url }) => url)).toEqual([
      `${partner.url}/ard/search`,
      `${third.origin}/ard/search`,
    ]);
    expect([names(json.results), third.requests]).toEqual([['billing'], []]);
  });

  it('sends a signed-in caller’s words on only when asked, and never its token', async () => {
    third.takeRequests();
    await ard('/search', { query: refunds }, bearer(ours.adminToken));
    expect(third.requests).toEqual([]);
    await ard('/search', { query: refunds, federation: 'auto' }, bearer(ours.adminToken));
    expect(third.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });
});

it('is one service, with its skills and tools, to a Waypost that crawls it', async () => {
  const { body: source } = await ours.api('POST', '/sources', { body: { url: partner.url } });
  await eventually(
    async () => (await ours.api('GET', `/sources/${source.id}`)).body.state === 'ok',
  );
  expect((await ours.api('GET', `/sources/${source.id}`)).body).toMatchObject({
    services: 2,
    problems: [],
  });
  const { body } = await ours.api('GET', '/services?identifier=urn:air:partner.example:waypost');
  const offered = body.items[0].interfaces.flatMap((iface) =>
    iface.capabilities.map(({ name }) => name),
  );
  expect(offered).toEqual([
    'Find a service',
    'Check a capability',
    'Explain how to connect',
    'search_services',
    'route_need',
    'describe_service',
  ]);
  await ours.settled();
  const { json } = await ask(`${ours.url}/v0.1/servers?search=example.partner`);
  expect(json.servers.map(({ server }) => server.name)).toEqual([
    'example.partner/tickets',
    'example.partner/waypost',
  ]);
});

describe('with other people’s catalogs', () => {
  const answers = {};

  beforeAll(async () => {
    for (const [host, catalog] of Object.entries(ODD_CATALOGS)) {
      third.serve(`https://${host}/.well-known/ai-catalog.json`, catalog);
      await ours.api('POST', '/sources', { body: { url: host } });
    }
    await ours.settled();
    const query = { text: 'forecast the weather' };
    const facets = [{ field: 'publisher' }, { field: 'tags', limit: 1 }];
    Object.assign(answers, {
      search: (await ard('/search', { query, federation: 'referrals' })).json,
      federated: (await ard('/search', { query: { text: refunds.text }, pageSize: 3 })).json,
      explore: (await ard('/explore', { resultType: { facets } })).json,
      list: (await ard('/agents?pageSize=100')).json,
      error: (await ard('/search', {})).json,
    });
  });

  it('gives the entries of every generation in today’s shape', () => {
    const found = answers['search'].results.map(({ identifier, displayName, type, url }) => [
      identifier,
      displayName,
      type,
      url,
    ]);
    expect(found.sort()).toEqual([
      [
        'urn:air:first.example:weather',
        'Weather',
        expect.any(String),
        'https://first.example/card.json',
      ],
      [
        'urn:air:third.example:weather',
        'Weather',
        'application/pdf',
        'https://third.example/weather.pdf',
      ],
      [
        'urn:air:untidy.example:weather',
        'weather',
        'application/pdf',
        'https://untidy.example/a%7Cb%20c.pdf',
      ],
    ]);
  });

  it('finds an entry whose name is its last segment, by that name and by its identifier', async () => {
    const search = async (text) =>
      (await ard('/search', { query: { text }, federation: 'none' })).json.results;
    expect((await search('tapir'))[0]).toMatchObject({
      displayName: 'tapir',
      data: { content: '# Tapir' },
    });
    const giraffe = { identifier: GIRAFFE, displayName: 'giraffe', data: {} };
    expect((await search('giraffe'))[0]).toMatchObject(giraffe);
    expect((await ard(`/agents/${encodeURIComponent(GIRAFFE)}`)).json).toMatchObject(giraffe);
  });

  it.each([
    [{ filter: { 'metadata.region': 'eu', tags: ['sun', 'rain'] } }],
    [{ filter: { 'mine:tier': 'gold' }, '@context': { mine: 'https://terms.example/' } }],
  ])('filters by %j', async (query) => {
    const { json } = await ard('/search', {
      query: { text: 'weather', ...query },
      federation: 'none',
    });
    expect(json.results).toMatchObject([{ identifier: 'urn:air:untidy.example:weather' }]);
  });

  describeWithTestData('ARD’s OpenAPI file', 'schemas/ard', (folder) => {
    const read = (name) => readFileSync(join(folder, name), 'utf8');

    // Since 0.91 the file refers to the entry schema in place of the older catalog's.
    it.each([
      ['v0.9/ai-catalog.schema.json', 'entry#/$defs/catalogEntry'],
      ['ard-entry.schema.json', 'entry'],
    ])('accepts every answer, with the entries of %s', (file, reference) => {
      const openapi = read('v0.9/ard.openapi.yaml').replaceAll(
        './ai-catalog.schema.json#/$defs/catalogEntry',
        () => reference,
      );
      const ajv = addFormats(new Ajv({ strict: false, allErrors: true }))
        .addSchema({ ...JSON.parse(read(file)), $id: 'entry' })
        .addSchema(parse(openapi), 'openapi');
      const schemas = {
        search: 'SearchResponse',
        federated: 'SearchResponse',
        explore: 'ExploreResponse',
        list: 'ListResponse',
        error: 'Error',
      };
      for (const [answer, schema] of Object.entries(schemas)) {
        // An identifier is never rewritten, and only the pattern of 0.9 allows this older form.
        const text = JSON.stringify(answers[answer]);
        const checked = reference === 'entry' ? text.replace(':finance:agent:', ':agent:') : text;
        ajv.validate(`openapi#/components/schemas/${schema}`, JSON.parse(checked));
        expect([answer, ajv.errors]).toEqual([answer, null]);
      }
    });
  });
});
