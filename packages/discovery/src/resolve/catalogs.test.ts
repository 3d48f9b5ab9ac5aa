import { a2aCard, catalogEntry, catalogOf } from '@waypost/testing';
import { CATALOG, codesOf, TestCrawler } from './crawler.fixture';

const crawler = new TestCrawler();
const at = (name: string) => `https://a.example/${name}.json`;
const agent = (name: string, domain = 'a.example') =>
  catalogEntry(domain, name, 'a2a', { data: a2aCard(name, `https://a.example/${name}`) });
const link = (name: string, url = at(name)) => catalogEntry('a.example', name, 'catalog', { url });

it('reads a diamond and a cycle once', async () => {
  crawler.site.serve(CATALOG, catalogOf([link('left'), link('right')]));
  crawler.site.serve(at('left'), catalogOf([link('bottom'), link('top', CATALOG)]));
  crawler.site.serve(at('right'), catalogOf([link('bottom'), link('left')]));
  crawler.site.serve(at('bottom'), catalogOf([agent('billing'), link('bottom')]));
  const read = await crawler.read();
  expect(read.names).toEqual(['billing']);
  expect(read.listings[0]?.via).toEqual(
    expect.arrayContaining([CATALOG, at('left'), at('right'), at('bottom')]),
  );
  expect(crawler.paths.filter((path) => path === '/bottom.json')).toHaveLength(1);
  expect(codesOf(read)).toEqual(['catalog-cycle', 'catalog-cycle']);
});

it('stops endless nesting at the limit, and says which one', async () => {
  crawler.site.serve(CATALOG, catalogOf([link('deep', 'https://a.example/deep?1')]));
  crawler.site.handle('/deep', ({ url }, response) => {
    const depth = Number(url?.split('?')[1]);
    const next = link('deep', `https://a.example/deep?${depth + 1}`);
    response.end(JSON.stringify(catalogOf([agent(`at-${depth}`), next])));
  });
  const read = await crawler.read();
  expect(read.names).toEqual(['at-1', 'at-2', 'at-3', 'at-4']);
  expect(read.problems).toMatchObject([
    { message: expect.stringContaining('limits.catalogDepth') },
  ]);
  expect(read.unreadUrls).toEqual(['https://a.example/deep?5']);
});

it('marks the evidence incomplete when the limit on documents ends it', async () => {
  crawler.limits = { crawlDocuments: 5 };
  crawler.site.serveAgents('a.example', 'a b c d e f g h i j'.split(' '));
  const read = await crawler.read();
  expect(read.complete).toBe(false);
  expect(codesOf(read)).toEqual(['crawl-limit']);
  expect(crawler.paths).toHaveLength(5);
});

it('keeps what came through an unreadable catalog, even when its address has changed', async () => {
  crawler.site.serve(CATALOG, catalogOf([agent('billing'), link('team')]));
  crawler.site.serve(at('team'), catalogOf([agent('rates')]));
  const { via } = (await crawler.read()).listings[1]!;
  crawler.site.serve(CATALOG, catalogOf([agent('billing'), link('team', at('moved'))]));
  const { names, unreadUrls, complete } = await crawler.read();
  expect({ names, complete }).toEqual({ names: ['billing'], complete: true });
  expect(via.some((url) => unreadUrls.includes(url))).toBe(true);
});

it('lists an entry from its own text when its card is unreadable, and spares its siblings', async () => {
  crawler.site.serveAgents('a.example', ['billing', 'rates']);
  crawler.site.fault('/cards/rates.json', { status: 500 });
  const read = await crawler.read();
  expect(read.listings).toMatchObject([
    { partial: false },
    { partial: true, service: { name: 'rates' } },
  ]);
  expect(read.unreadUrls).toContain('https://a.example/cards/rates.json');
  expect(await crawler.crawl()).toMatchObject({ outcome: 'unchanged', problems: read.problems });
  crawler.site.heal();
  expect(await crawler.read()).toMatchObject({ unreadUrls: [], problems: [] });
});

it('does not fetch an entry that is no card', async () => {
  const skill = {
    ...link('pdf'),
    type: 'application/agent-skills+zip',
    description: 'Fills forms',
  };
  crawler.site.serve(CATALOG, catalogOf([skill]));
  expect((await crawler.read()).listings).toMatchObject([
    { partial: false, service: { description: 'Fills forms' } },
  ]);
  expect(crawler.paths).not.toContain('/pdf.json');
});

it('never follows a document to a private address', async () => {
  crawler.site.serve(CATALOG, catalogOf([link('inside', `${crawler.site.origin}/inside.json`)]));
  expect(codesOf(await crawler.read())).toEqual(['address-refused']);
  expect(crawler.site.requests.every(({ host }) => host === 'a.example')).toBe(true);
});

it('sends the source’s headers to its own origin alone', async () => {
  crawler.source.headers = { Authorization: 'Bearer secret' };
  crawler.site.serve(CATALOG, catalogOf([link('theirs', 'https://b.example/list.json')]));
  await crawler.read();
  const sent = crawler.site.requests.map(({ host, headers }) => `${host} ${headers.authorization}`);
  expect(new Set(sent)).toEqual(new Set(['a.example Bearer secret', 'b.example undefined']));
});

it('fetches nothing from a blocked domain, and notices a block and its end', async () => {
  crawler.site.serveAgents('b.example', ['theirs']);
  crawler.site.redirect(at('hop'), 'https://b.example/.well-known/ai-catalog.json');
  const direct = catalogEntry('a.example', 'direct', 'a2a', {
    url: 'https://b.example/cards/theirs.json',
  });
  crawler.site.serve(CATALOG, catalogOf([agent('billing'), direct, link('hop')]));
  expect((await crawler.read()).names).toHaveLength(3);
  const isBlocked = (host: string) => host === 'b.example';
  expect((await crawler.read({ isBlocked })).names).toEqual(['billing']);
  expect(crawler.site.requests.map(({ host }) => host)).not.toContain('b.example');
  expect((await crawler.read()).names).toHaveLength(3);
  expect(codesOf(await crawler.crawl({ isBlocked: () => true }))).toEqual(['blocked']);
  expect(crawler.site.requests).toEqual([]);
});

it('bounds its trace and its problems, and keeps the steps that went wrong', async () => {
  const names = Array.from({ length: 400 }, (_, index) => `agent-${index}`);
  crawler.site.serveAgents('a.example', names);
  for (const name of names.slice(250)) crawler.site.remove(`https://a.example/cards/${name}.json`);
  const { trace, problems } = await crawler.read();
  expect([trace.steps.length, trace.omitted, problems.length]).toEqual([200, 204, 100]);
  expect(trace.steps.at(-1)?.outcome).toBe('not-found');
});

describe('trust', () => {
  const trusts = async () => (await crawler.read()).listings.map(({ trust }) => trust);

  it('is domain only for identifiers of the listing’s own domain, or one above it', async () => {
    crawler.source.url = 'https://agents.a.example';
    const domains = ['agents.a.example', 'a.example', 'b.example', 'deep.agents.a.example'];
    crawler.site.serve(
      '/.well-known/ai-catalog.json',
      catalogOf(domains.map((domain) => agent(domain, domain))),
    );
    expect(await trusts()).toEqual(['domain', 'domain', 'unverified', 'unverified']);
  });

  it('goes by where the redirects ended', async () => {
    crawler.site.redirect(CATALOG, 'https://b.example/list.json');
    crawler.site.serve(
      'https://b.example/list.json',
      catalogOf([agent('ours'), agent('theirs', 'b.example')]),
    );
    expect(await trusts()).toEqual(['unverified', 'domain']);
  });

  it('needs HTTPS', async () => {
    crawler.source.url = 'http://a.example';
    crawler.site.serveAgents('a.example', ['billing']);
    expect(await trusts()).toEqual(['unverified']);
  });
});
