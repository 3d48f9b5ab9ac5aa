import {
  a2aCard,
  catalogEntry,
  catalogOf,
  eventually,
  mcpCard,
  startIssuer,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import type { Issuer, McpTestServer, Publisher, Waypost } from '@waypost/testing';
import { sourcesOf } from './sources';

const DIALECTS = ['sessions', 'modern', 'both', 'sse'] as const;
const HTML = { 'content-type': 'text/html' };

let waypost: Waypost;
let site: Publisher;
let issuer: Issuer;
let servers: Record<string, McpTestServer>;
const { crawl, route } = sourcesOf(() => waypost);

beforeAll(async () => {
  [site, issuer] = await Promise.all([startPublisher(), startIssuer()]);
  servers = {};
  for (const speaks of DIALECTS) {
    const tools = ['first', 'second', 'third'].map((name) => ({ name: `${name}_${speaks}` }));
    const [prompts, resources] = [[{ name: 'ask' }], [{ name: 'notes', uri: 'file:///notes' }]];
    servers[speaks] = await startMcpServer({ speaks, tools, prompts, resources, pageSize: 2 });
  }
  servers.locked = await startMcpServer({
    protection: {
      token: 'secret',
      issuer: issuer.origin,
      scopes: ['vault.read'],
      resource: 'https://locked.example/mcp',
    },
  });
  const network = site.network();
  network.connectTo[`127.0.0.1:${issuer.port}`] = issuer.origin;
  for (const [name, { origin }] of Object.entries(servers)) {
    network.connectTo[`${name}.example`] = origin;
  }
  waypost = await startWaypost({ config: { network, limits: { hostRequestsPerSecond: 1000 } } });
});
afterAll(async () => {
  await waypost?.close();
  await Promise.all([site, issuer, ...Object.values(servers)].map((one) => one.stop()));
});

const agentAt = (domain: string, name = 'billing') => a2aCard(name, `https://${domain}/${name}`);
const inline = (domain: string, type: 'a2a' | 'mcp', name: string, data) =>
  catalogEntry(domain, name, type, { data });
const serveCatalog = (domain: string, catalog: unknown) =>
  site.serve(`https://${domain}/.well-known/ai-catalog.json`, catalog);

describe('a bare domain is read', () => {
  const LIST = '/list';
  const ways: Record<string, (entry) => [path: string, body: unknown, headers?: object]> = {
    'ai-catalog': (entry) => ['/.well-known/ai-catalog.json', catalogOf([entry])],
    ard: (entry) => ['/.well-known/ard.json', { entries: [entry] }],
    header: () => ['/', '<html></html>', { ...HTML, link: `<${LIST}>; rel="ai-catalog"` }],
    link: () => ['/', `<html><link rel="ard" href="${LIST}"></html>`, HTML],
    'json-ld': (entry) => [
      '/',
      `<html><script type="application/ld+json">${JSON.stringify(entry)}</script></html>`,
      HTML,
    ],
    agentmap: () => ['/robots.txt', `Agentmap: ${LIST}`],
    llms: () => ['/llms.txt', '# Site\n\n- [Agents](/ai/ai-catalog.json)'],
    'api-catalog': () => [
      '/.well-known/api-catalog',
      { linkset: [{ item: [{ href: LIST, type: 'application/ai-catalog+json' }] }] },
    ],
    'agent-card': ({ data }) => ['/.well-known/agent-card.json', data],
    agent: ({ data }) => ['/.well-known/agent.json', data],
  };

  it.concurrent.each(Object.keys(ways))('by way of %s, and then directly', async (way) => {
    const domain = `${way}.ways.example`;
    const entry = inline(domain, 'a2a', 'billing', agentAt(domain));
    const [path, body, headers] = ways[way]!(entry);
    site.serve(`https://${domain}${path}`, body, { ...headers });
    for (const list of [LIST, '/ai/ai-catalog.json']) {
      site.serve(`https://${domain}${list}`, catalogOf([entry]));
    }
    const source = await crawl(domain, { every: '1s' });
    expect(source.services).toMatchObject([
      { trust: 'domain', interfaces: [{ endpoint: `https://${domain}/billing` }] },
    ]);
    await eventually(async () =>
      expect(await source.trace()).toMatchObject({
        outcome: 'unchanged',
        steps: [{ purpose: 'robots', via: 'fresh' }, { via: 'revalidated' }],
      }),
    );
    await source.remove();
  });
});

it('reads catalogs of every generation, and entries that are no cards', async () => {
  const url = (name: string) => `https://old.example/${name}.json`;
  const record = (name: string) => ({ id: `urn:ai:old.example:${name}`, name, cardUrl: url(name) });
  site.serve(url('first'), { specVersion: '1.0', services: [record('card')] });
  site.serve(url('second'), { specVersion: '1.0', records: [record('agent')] });
  site.serve(url('agent'), agentAt('old.example', 'agent'));
  site.serve(url('card'), {
    specVersion: '1.0',
    ...record('card'),
    protocols: { a2a: { protocolSpecific: agentAt('old.example', 'card') } },
  });
  const version = (number: string) => ({
    identifier: 'urn:air:old.example:twice',
    mediaType: 'application/a2a-agent-card+json',
    version: number,
    inline: agentAt('old.example', 'twice'),
  });
  const skill = {
    identifier: 'urn:air:old.example:origami',
    type: 'application/agent-skills+md',
    url: 'https://old.example/SKILL.md',
    description: 'Folds paper cranes',
  };
  const nested = (name: string) => catalogEntry('old.example', name, 'catalog', { url: url(name) });
  serveCatalog(
    'old.example',
    catalogOf([nested('first'), nested('second'), version('1.0.0'), version('2.0.0'), skill]),
  );

  const { services } = await crawl('old.example');
  expect(services.map(({ name, version }) => `${name} ${version ?? ''}`.trim()).sort()).toEqual([
    'agent 1.0.0',
    'card',
    'origami',
    'twice 1.0.0',
    'twice 2.0.0',
  ]);
  expect((await route('fold paper cranes')).rejected).toMatchObject([
    { identifier: skill.identifier, reasons: [{ code: 'endpoint' }] },
  ]);
});

it('routes to a UCP profile', async () => {
  const version = '2026-08-25';
  const endpoint = 'https://shop.example/ucp';
  site.serve('https://shop.example/.well-known/ucp', {
    ucp: {
      version,
      services: { 'dev.ucp.shopping': [{ version, transport: 'rest', endpoint }] },
      capabilities: {
        'dev.ucp.shopping.checkout': [{ version }],
        'dev.ucp.common.payment.ap2_mandate': [{ version }],
      },
    },
  });
  const { services } = await crawl('shop.example');
  expect(services).toMatchObject([{ interfaces: [{ features: { ap2Mandates: true } }] }]);
  expect((await route('shopping checkout', { protocol: 'ucp' })).candidates).toMatchObject([
    {
      endpoint,
      capability: 'dev.ucp.shopping.checkout',
      call: { transport: 'rest', protocolVersions: [version] },
    },
  ]);
});

it.each([
  ['sessions', 'streamable-http', ['2025-11-25']],
  ['modern', 'streamable-http', ['2026-07-28']],
  ['both', 'streamable-http', ['2026-07-28', '2025-11-25']],
  ['sse', 'sse', ['2025-11-25']],
])('lists a live %s server, and calls nothing', async (speaks, transport, protocolVersions) => {
  const [domain, endpoint] = [`${speaks}.cards.example`, `https://${speaks}.example/mcp`];
  site.serve(`https://${domain}/.well-known/mcp/server-card.json`, mcpCard(speaks, endpoint));
  const { services } = await crawl(domain);
  expect(services[0].interfaces[0].capabilities.map(({ kind }) => kind).join()).toBe(
    'tool,tool,tool,prompt,resource',
  );
  expect((await route(`third ${speaks}`)).candidates[0]).toMatchObject({
    endpoint,
    call: { tool: `third_${speaks}`, transport, protocolVersions },
  });
  expect(servers[speaks]!.calls).toEqual([]);
});

describe('a routing answer names the issuer and the scopes', () => {
  it('of a server that answers 401', async () => {
    const card = mcpCard('vault', 'https://locked.example/mcp', { description: 'Keeps heirlooms' });
    serveCatalog('vault.example', catalogOf([inline('vault.example', 'mcp', 'vault', card)]));
    expect(await crawl('vault.example')).toMatchObject({ state: 'ok', problems: [] });
    expect((await route('keep heirlooms')).candidates[0].call.auth).toMatchObject({
      schemes: ['oauth2'],
      issuer: issuer.origin,
      scopes: ['vault.read'],
    });
  });

  it('of an agent whose card gives only a token URL', async () => {
    const flows = { clientCredentials: { tokenUrl: `${issuer.origin}/token`, scopes: {} } };
    const card = a2aCard('notary', 'https://notary.example/a2a', {
      securitySchemes: { login: { oauth2SecurityScheme: { flows } } },
      securityRequirements: [{ schemes: { login: { list: ['deeds'] } } }],
    });
    site.serve('https://notary.example/.well-known/agent-card.json', card);
    await crawl('notary.example');
    expect((await route('notary')).candidates[0].call.auth).toMatchObject({
      issuer: issuer.origin,
      scopes: ['deeds'],
    });
  });
});

it('pages through a registry, then follows what is added and deleted', async () => {
  const item = (name: string, month: number, status = 'active') => ({
    server: mcpCard(name, `https://registry.example/${name}`, { $schema: undefined }),
    _meta: {
      'io.modelcontextprotocol.registry/official': {
        status,
        updatedAt: `2025-0${month}-01T00:00:00.000Z`,
      },
    },
  });
  const items = ['a', 'b', 'c', 'd', 'e'].map((name) => item(name, 1));
  site.handle('https://registry.example/v0.1/servers', ({ url = '' }, response) => {
    const query = new URL(url, site.origin).searchParams;
    const [since, from] = [query.get('updated_since'), Number(query.get('cursor'))];
    // A deletion shows only among the changes, so a reader of the whole list would miss it.
    const all = items.filter(({ _meta }) => Object.values(_meta)[0]!.updatedAt > (since ?? ''));
    const nextCursor = from + 2 < all.length ? String(from + 2) : undefined;
    response.end(JSON.stringify({ servers: all.slice(from, from + 2), metadata: { nextCursor } }));
  });
  const source = await crawl('https://registry.example', { every: '1s' });
  const names = (services) => services.map(({ name }) => name.split('/')[1]).sort();
  expect(names(source.services)).toEqual(['a', 'b', 'c', 'd', 'e']);
  expect(source).toMatchObject({ routable: false });

  items.splice(0, 1, item('a', 2, 'deleted'), item('f', 2), item('g', 2));
  await eventually(async () =>
    expect(names(await source.list())).toEqual(['b', 'c', 'd', 'e', 'f', 'g']),
  );
  expect((await source.trace()).steps.at(-1).url).toContain('updated_since=');
  await source.remove();
});

it('stores text that PostgreSQL refuses, and members that JavaScript trips on', async () => {
  const card = JSON.stringify(agentAt('odd.example', 'NAME'))
    .replaceAll('"NAME"', '"a\\u0000b\\ud800"')
    .replace('{', '{"__proto__":{"hosted":true},"x\\u0000":1e999,');
  site.serve('https://odd.example/.well-known/agent-card.json', card);
  const { services, problems } = await crawl('odd.example');
  expect(services).toMatchObject([{ name: 'a\ufffdb\ufffd', hosted: false }]);
  expect(problems).toContainEqual(expect.objectContaining({ code: 'unsafe-value' }));
});
