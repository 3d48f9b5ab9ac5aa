import { blockTarget } from './blocks';
import { sourcesInLines } from './source-table';

it.each([
  ['a plain list', '# partners\na.example\n\n  b.example  # since May\n'],
  ['a bulleted list', '- a.example\n* b.example'],
  [
    'CSV with a title and a heading',
    'Partners\nName,Domain\n"A, Inc.",a.example\n,\nB,"b.example"\n',
  ],
  ['semicolons with no heading', '1;a.example;A\n2;b.example;B'],
  ['tabs and an empty first cell', 'rank\tURL\n\ta.example\n2\tb.example'],
  ['names with # and ;', 'name,domain\nStore #2,a.example\nAcme Ltd;,b.example'],
  ['a quoted name with # and a comma', '"Unit #3, North",a.example\n#4 Works,b.example'],
  ['semicolons under a title', 'Partners, 2026\n\nName;Domain\nA, Inc.;a.example\nB;b.example'],
  ['a name over two lines', 'name,url\n"A\nInc.",a.example\n5" disks,b.example'],
  ['names that look like domains', 'Name,Website\nBooking.com,a.example\nB.io,b.example'],
  ['prices and mail addresses', '1.5,x@a.example,a.example\n2.5,y@b.example,b.example'],
  ['two columns that could hold them', 'source,domain\nfair,a.example\nweb,b.example'],
  ['rows that are commented out', 'url,name\n# old.example,Old\na.example,A\nb.example,B'],
  ['comments with quotes and commas', '# "big", old\na.example # the "best", so far\nb.example'],
])('reads sources from %s', (_, text) => {
  expect(sourcesInLines(text).map(({ url }) => url)).toEqual(['a.example', 'b.example']);
});

it("keeps a URL's query whole, and its line", () => {
  const url = 'https://a.example/c.json?tags=x,y';
  expect(sourcesInLines(`\n${url}`)).toEqual([{ url, line: 2 }]);
});

it('keeps a row without an address, so that it is reported with its line', () => {
  expect(sourcesInLines('name,domain\n"A\nInc.",a.example\nB,\n')).toEqual([
    { url: 'a.example', line: 2 },
    { url: '', line: 4 },
  ]);
});

it.each([
  ['a.example,b.example\nc.example,d.example', /Columns 1 and 2/],
  ['name,domain\n"A,a.example\nB,b.example', /Line 2.*quote/],
])('names the cause when %j is ambiguous or malformed', (text, message) => {
  expect(() => sourcesInLines(text)).toThrow(message);
});

it.each([
  ['Spam.example', 'domain', 'spam.example'],
  ['https://spam.example/', 'domain', 'spam.example'],
  ['urn:ai:Spam.example:bot', 'identifier', 'urn:air:spam.example:bot'],
  ['https://spam.example/card.json', 'identifier', 'https://spam.example/card.json'],
])('blocks %s as a %s', (typed, kind, value) => {
  expect(blockTarget(typed)).toEqual({ kind, value });
});
