import { readRobots } from './robots';

const ORIGIN = 'https://a.example';
const allows = (text: string, path: string) =>
  !readRobots(`${ORIGIN}/robots.txt`, { body: Buffer.from(text) }).refusal(new URL(ORIGIN + path));

it.each([
  ['/foo/bar/%62%61%7A', '/foo/bar/baz', true],
  ['/foo/bar/baz', '/foo/bar/%62%61%7a', true],
  ['/~me', '/%7Eme', true],
  ['/foo/ツ', '/foo/%e3%83%84', true],
  ['/foo/%E3%83%84', '/foo/ツ', true],
  ['/foo?baz=https://foo.bar', '/foo?baz=https%3A%2F%2Ffoo.bar', true],
  ['/a|b[1]', '/a|b[1]', true],
  ["/?q='", "/?q='", true],
  ['/100%', '/100%25', true],
  ['/file-%2A.html', '/file-*.html', true],
  ['/file-%2A.html', '/file-a.html', false],
  ['/foo-%24', '/foo-$', true],
  ['/a$b', '/a$b', true],
  ['/*.json$', '/a/b.json', true],
  ['/*.json$', '/a/b.json?x', false],
  ['/a%2Fb', '/a/b', false],
  ['/%2561', '/a', false],
  ['/Case', '/case', false],
  ['/', '/robots.txt', false],
])('takes "Disallow: %s" to cover %s: %s', (pattern, path, covers) => {
  expect(allows(`User-agent: *\nDisallow: ${pattern}`, path)).toBe(!covers);
});

it.each([
  ['an empty group of its own', 'User-agent: *|Disallow: /|User-agent: Waypost', true],
  ['an empty rule of its own', 'User-agent: waypost|Disallow:|User-agent: *|Disallow: /', true],
  ['a sitemap among agents', 'User-agent: Waypost|Sitemap: /s|User-agent: b|Disallow: /', false],
  ['a delay among agents', 'User-agent: *|Crawl-delay: 5||User-agent: b|Disallow: /', false],
  ['a sitemap among rules', 'User-agent: *|Allow: /x|Sitemap: /s|Disallow: /', false],
  ['two groups', 'User-agent: Waypost|Allow: /x|User-agent: WAYPOST/1.0|Disallow: /a', false],
  ['a longer name', 'User-agent: Waypost-News|Disallow: /', true],
  ['a rule outside any group', 'Disallow: /|User-agent: *|Allow: /x', true],
  ['a longer rule', 'User-agent: *|Disallow: /%61|Allow: /ab', true],
  ['equal rules', 'User-agent: *|Disallow: /%61b|Allow: /ab', true],
  ['a byte order mark and comments', '\uFEFFuser-agent : * # all|disallow : /a # some', false],
])('reads %s', (_name, lines, allowed) => {
  for (const lineEnd of ['\n', '\r', '\r\n'])
    expect(allows(lines.replaceAll('|', lineEnd), '/ab')).toBe(allowed);
});
