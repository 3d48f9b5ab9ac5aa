import { a2aCard, catalogEntry, catalogOf } from '@waypost/testing';
import { CATALOG, codesOf, TestCrawler } from './crawler.fixture';

const crawler = new TestCrawler();
const CARD = 'https://a.example/card.json';
const entries = (count: number, more: (index: number) => object) =>
  catalogOf(
    Array.from({ length: count }, (_, index) =>
      catalogEntry('a.example', `s${index}`, 'a2a', more(index)),
    ),
  );

it('copies a card that 500 entries share only up to a limit, and proves nothing of the rest', async () => {
  crawler.site.serve(
    CARD,
    a2aCard('big', 'https://a.example/a2a', { description: 'x'.repeat(200_000) }),
  );
  crawler.site.serve(
    CATALOG,
    entries(500, () => ({ url: CARD })),
  );
  const read = await crawler.read();
  expect(read.listings).toHaveLength(500);
  expect(read.listings.filter(({ partial }) => !partial).length).toBeLessThan(100);
  expect(read.unreadUrls).toContain(CARD);
  expect(read.problems[0]?.message).toContain('limits.repeatedBytes');
});

it('marks the evidence incomplete past the limit on entries', async () => {
  crawler.limits = { sourceServices: 2 };
  crawler.site.serveAgents('a.example', 'a b c d e f g h'.split(' '));
  const read = await crawler.read();
  expect(read).toMatchObject({
    complete: false,
    problems: [{ code: 'source-limit', path: '/entries/6' }],
  });
  expect(read.listings).toHaveLength(6);
});

it('names the nested catalogs that may list more, but not a dead link', async () => {
  const [down, dead] = ['https://a.example/down.json', 'https://a.example/dead.json'];
  crawler.site.fault(down, { status: 500 });
  const links = [down, dead].map((url, index) =>
    catalogEntry('a.example', `c${index}`, 'catalog', { url }),
  );
  crawler.site.serve(CATALOG, catalogOf(links));
  expect((await crawler.read()).unreadCatalogs).toEqual([down]);
});

it('remembers little of a catalog of long addresses, and so reads it again', async () => {
  crawler.site.serve(
    CATALOG,
    entries(1500, (index) => ({ url: `${CARD}?${index}${'x'.repeat(6000)}` })),
  );
  await crawler.read();
  expect(JSON.stringify(crawler.memory).length).toBeLessThan(200_000);
  expect((await crawler.crawl()).outcome).toBe('read');
});

it('does not resolve countless relative links against a very long address', async () => {
  crawler.site.redirect(CATALOG, `https://a.example/${'x'.repeat(8000)}/list`);
  crawler.site.serve(
    `/${'x'.repeat(8000)}/list`,
    catalogOf(Array.from({ length: 20_000 }, () => ({ url: 'a' }))),
  );
  expect(codesOf(await crawler.crawl())).toEqual(['too-large']);
});

it('does not match a long address against a robots.txt full of wildcards', async () => {
  crawler.site.serve(
    '/robots.txt',
    `User-agent: *\n${`Disallow: /${'*a'.repeat(50)}b\n`.repeat(1000)}`,
  );
  crawler.site.serve(
    CATALOG,
    entries(1, () => ({ url: `https://a.example/${'a'.repeat(2000)}` })),
  );
  expect(codesOf(await crawler.read())).toEqual(['robots-limit']);
});
