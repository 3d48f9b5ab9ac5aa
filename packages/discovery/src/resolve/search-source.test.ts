import { DAY_MS } from '@waypost/model';
import { a2aCard, catalogEntry, catalogOf, mcpCard } from '@waypost/testing';
import { CATALOG, codesOf, TestCrawler } from './crawler.fixture';

const crawler = new TestCrawler();
const HTML = { 'content-type': 'text/html' };
const agent = (name: string) => a2aCard(name, `https://a.example/${name}`);
const inline = (name: string) => catalogEntry('a.example', name, 'a2a', { data: agent(name) });
const later = (ms: number) => jest.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);

afterEach(() => jest.restoreAllMocks());

describe('a bare domain', () => {
  const href = '/x/list';
  const linkset = {
    linkset: [{ anchor: '/', item: [{ href, type: 'application/ai-catalog+json' }] }],
  };

  it.each([
    [
      'a Link header',
      '/',
      '<html></html>',
      { link: `</a.css>; rel=preload, <${href}>; rel="next ARD"` },
    ],
    ['an HTML link', '/', `<html><base href="/x/"><LINK rel=ai-catalog href=list>`, HTML],
    ['Agentmap', '/robots.txt', `User-agent: *\r\nagentmap: https://a.example${href} # here`, {}],
    ['the API catalog', '/.well-known/api-catalog', linkset, {}],
  ])('is read through %s, and directly after that', async (_way, path, body, headers) => {
    crawler.site.serve(path, body, headers);
    crawler.site.serve(href, catalogOf([inline('billing')]));
    expect((await crawler.read()).names).toEqual(['billing']);
    expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
    expect(crawler.paths).toEqual([href]);
  });

  it('is read through llms.txt, without fetching its other links', async () => {
    crawler.site.serve(
      '/llms.txt',
      '# A\n- [Docs](/docs.json), like https://b.example/ard.json\n- [Agent](/a/agent-card.json): talk',
    );
    crawler.site.serve('/a/agent-card.json', agent('billing'));
    expect((await crawler.read()).names).toEqual(['billing']);
    expect(crawler.paths.join()).not.toMatch(/,\/(?:docs|ard)\.json/);
  });

  it.each([
    ['/llms.txt', '# A\n\n- [Our AI catalog](/data/all): every agent'],
    ['/llms.txt', '# A\n\n- [Agent card](data/all)'],
    ['/llms.txt', '# A\n\nSee https://a.example/catalogs/all.json.'],
    ['/.well-known/api-catalog', { linkset: [{ item: [{ href: '/catalogs/all.json' }] }] }],
    ['/.well-known/api-catalog', { linkset: [{ item: [{ href: '/data/all', title: 'ARD' }] }] }],
  ])('is read through a link in %s that only its label identifies: %j', async (path, body) => {
    const card = a2aCard('billing', 'https://a.example/a2a');
    for (const target of ['/data/all', '/catalogs/all.json']) crawler.site.serve(target, card);
    crawler.site.serve(path, body);
    expect((await crawler.read()).names).toEqual(['billing']);
  });

  it('is read from the entries in its JSON-LD', async () => {
    const graph = [{ '@type': 'Organization', identifier: 'x', url: '/' }, inline('billing')];
    const script = `<script type="application/ld+json">${JSON.stringify({ '@graph': graph })}</script>`;
    crawler.site.serve('/', `<!doctype html><html>${script}</html>`, HTML);
    expect((await crawler.read()).names).toEqual(['billing']);
    expect((await crawler.read({ force: true })).names).toEqual(['billing']);
  });

  it('is probed only for skills when it has a catalog, of which it may have two', async () => {
    crawler.site.serve(CATALOG, catalogOf([inline('billing')]));
    crawler.site.serve('/.well-known/ard.json', { entries: [inline('billing'), inline('rates')] });
    expect((await crawler.read()).names).toEqual(['billing', 'rates']);
    expect(crawler.paths).toEqual([
      '/.well-known/ai-catalog.json',
      '/.well-known/ard.json',
      '/.well-known/agent-skills/index.json',
    ]);
  });

  it.each(['agent-card.json', 'agent.json'])('is read from %s alone', async (file) => {
    crawler.site.serve(`/.well-known/${file}`, agent('billing'));
    const { listings } = await crawler.read();
    expect(listings).toMatchObject([{ trust: 'domain', service: { name: 'billing' } }]);
  });

  it('gives one service for two cards of one endpoint, and reads UCP beside them', async () => {
    const tools = [{ name: 'convert' }];
    crawler.site.serve(
      '/.well-known/mcp/server-card.json',
      mcpCard('rates', 'https://a.example/mcp'),
    );
    crawler.site.serve('/.well-known/mcp.json', {
      name: 'Rates',
      endpoint: '/mcp',
      transport: 'http',
      tools,
    });
    const shopping = [
      { version: '2026-08-25', transport: 'rest', endpoint: 'https://a.example/ucp' },
    ];
    crawler.site.serve('/.well-known/ucp', {
      ucp: { version: '2026-08-25', services: { 'dev.ucp.shopping': shopping } },
    });
    const { listings } = await crawler.read();
    expect(listings.map(({ service }) => service.interfaces)).toMatchObject([
      [{ protocol: 'mcp', capabilities: tools }],
      [{ protocol: 'ucp' }],
    ]);
  });

  it('finds a catalog that appears beside its cards when forced, or after a day', async () => {
    crawler.site.serve('/.well-known/agent-card.json', agent('billing'));
    await crawler.read();
    const { memory } = crawler;
    crawler.site.serve(CATALOG, catalogOf([inline('billing'), inline('rates')]));
    expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged' });
    expect((await crawler.read({ force: true })).names).toEqual(['billing', 'rates']);
    later(DAY_MS + 1000);
    expect((await crawler.read({ memory })).names).toEqual(['billing', 'rates']);
  });

  it('says that a catalog is broken, even though a card was found', async () => {
    crawler.site.serve(CATALOG, '{"entries": [');
    crawler.site.serve('/.well-known/agent-card.json', agent('billing'));
    expect(codesOf(await crawler.read())).toEqual(['invalid-json']);
    crawler.site.serve(CATALOG, catalogOf([inline('rates')]));
    expect((await crawler.read()).names).toEqual(['rates']);
  });
});

describe('a URL with a path', () => {
  it('is read as the base of an agent', async () => {
    crawler.source.url = 'https://a.example/agents/rates';
    crawler.site.serve('/agents/rates/.well-known/agent-card.json', agent('rates'));
    expect((await crawler.read()).names).toEqual(['rates']);
  });

  it('takes the card at the root only when that names the URL as its endpoint', async () => {
    crawler.site.serve('/.well-known/agent-card.json', agent('rpc'));
    crawler.source.url = 'https://a.example/other';
    expect(codesOf(await crawler.crawl())).toEqual(['not-found']);
    crawler.source.url = 'https://a.example/rpc';
    expect((await crawler.read()).names).toEqual(['rpc']);
  });

  it('leads from a page to its site', async () => {
    crawler.source.url = 'https://a.example/docs/start';
    crawler.site.serve('/docs/start', '<!doctype html><html></html>', HTML);
    crawler.site.serve(CATALOG, catalogOf([inline('billing')]));
    expect((await crawler.read()).names).toEqual(['billing']);
  });

  it('is not replaced by anything else when it names a document', async () => {
    crawler.source.url = 'https://a.example/missing.json';
    crawler.site.serve(CATALOG, catalogOf([inline('billing')]));
    expect(codesOf(await crawler.crawl())).toEqual(['not-found']);
    expect(crawler.paths).toEqual(['/missing.json']);
  });
});

describe('a source that gives no document', () => {
  const challenge = '<!doctype html><html><title>Just a moment...</title></html>';
  const refusals = [
    [{ status: 404 }, 'not-found'],
    [{ status: 401 }, 'needs-auth'],
    [{ status: 403, body: challenge }, 'bot-challenge'],
    [{ status: 200, body: '<!doctype html><html>Welcome</html>' }, 'html'],
    [{ status: 200, body: '{"entries": [' }, 'invalid-json'],
    [{ status: 200, body: '{"error": "try later"}' }, 'other-format'],
    [{ status: 200 }, 'empty'],
    ['bomb', 'too-large'],
    ['redirect-loop', 'too-many-redirects'],
    ['reset', 'connection-reset'],
  ] as const;

  it.each(refusals)('fails on %j as %s, at first and after a good crawl', async (fault, code) => {
    crawler.limits = { documentBytes: 100_000 };
    crawler.site.serve(CATALOG, catalogOf([inline('billing')]));
    crawler.site.fault('*', fault);
    expect(await crawler.crawl()).toMatchObject({ outcome: 'failed', problems: [{ code }] });
    crawler.site.heal();
    await crawler.read({ force: true });
    crawler.site.fault('*', fault);
    expect(await crawler.crawl()).toMatchObject({ outcome: 'failed', problems: [{ code }] });
  });

  it('passes on Retry-After, and asks nothing more', async () => {
    crawler.site.fault(CATALOG, { status: 429, headers: { 'retry-after': '120' } });
    expect(await crawler.crawl()).toMatchObject({ outcome: 'failed', retryAfterMs: 120_000 });
    expect(crawler.paths).toHaveLength(1);
  });

  it('does not cache an error page for its max-age', async () => {
    crawler.source.url = CATALOG;
    crawler.site.serve(CATALOG, '<html>Back soon</html>', { 'cache-control': 'max-age=3600' });
    expect(codesOf(await crawler.crawl())).toEqual(['html']);
    crawler.site.serve(CATALOG, catalogOf([inline('billing')]));
    expect((await crawler.read()).names).toEqual(['billing']);
  });
});

describe('a known root that stops working', () => {
  it('is replaced when the catalog has moved', async () => {
    crawler.site.serve(CATALOG, catalogOf([inline('billing')]));
    await crawler.read();
    crawler.site.remove(CATALOG);
    crawler.site.serve('/.well-known/ard.json', { entries: [inline('rates')] });
    expect(await crawler.read()).toMatchObject({ names: ['rates'], unreadUrls: [] });
  });

  it('is replaced by a lone card only after a day', async () => {
    crawler.site.serve(CATALOG, catalogOf([inline('billing'), inline('rates')]));
    crawler.site.serve('/.well-known/agent-card.json', agent('billing'));
    await crawler.read();
    crawler.site.remove(CATALOG);
    expect(await crawler.crawl()).toMatchObject({ outcome: 'failed' });
    later(DAY_MS + 1000);
    expect(await crawler.read()).toMatchObject({ names: ['billing'], unreadUrls: [] });
  });

  it('protects its services while it fails beside another, but not once it is gone', async () => {
    const card = 'https://a.example/.well-known/agent-card.json';
    crawler.source.live = false;
    crawler.site.serve(card, agent('billing'));
    crawler.site.serve('/.well-known/mcp.json', mcpCard('rates', 'https://a.example/mcp'));
    expect((await crawler.read()).listings[0]?.via).toEqual([card]);
    crawler.site.fault(card, { status: 500 });
    expect(await crawler.read()).toMatchObject({
      names: ['com.example/rates'],
      unreadUrls: [card],
    });
    crawler.site.heal();
    expect((await crawler.read()).names).toHaveLength(2);
    crawler.site.remove(card);
    expect(await crawler.read()).toMatchObject({ names: ['com.example/rates'], unreadUrls: [] });
  });
});

describe('robots.txt', () => {
  it('closes a source by the group that names Waypost', async () => {
    crawler.site.serve(
      '/robots.txt',
      'User-agent: *\nAllow: /\n\nUser-agent: waypost\nDisallow: /',
    );
    crawler.site.serveAgents('a.example', ['billing']);
    expect(codesOf(await crawler.crawl())).toEqual(['robots-disallowed']);
    expect(crawler.paths).toEqual([]);
  });

  it('applies to each card, and for the host that a redirect leads to', async () => {
    crawler.site.serveAgents('a.example', ['open', 'closed', 'moved']);
    crawler.site.serve('https://a.example/robots.txt', 'User-agent: *\nDisallow: /*closed.json$');
    crawler.site.serve('https://b.example/robots.txt', 'User-agent: *\nDisallow: /');
    crawler.site.redirect('https://a.example/cards/moved.json', 'https://b.example/moved.json');
    const { listings } = await crawler.read();
    expect(listings.map(({ partial }) => partial)).toEqual([false, true, true]);
    expect(crawler.paths.join()).not.toMatch(/closed|,\/moved/);
  });

  it.each([
    [503, 'failed'],
    [429, 'failed'],
    [403, 'read'],
  ])('that answers %i leaves the crawl %s', async (status, outcome) => {
    crawler.site.serveAgents('a.example', ['billing']);
    crawler.site.fault('/robots.txt', { status });
    expect(await crawler.crawl()).toMatchObject({ outcome });
    expect(crawler.paths.length > 0).toBe(outcome === 'read');
  });
});
