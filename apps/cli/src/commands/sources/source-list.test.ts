import { blockTarget } from './blocks';
import { sourcesInLines } from './source-list';

it.each([
  ['a plain list', '# partners\na.example\n\n  b.example  # since May\n'],
  ['a bulleted list', '- a.example\n* b.example'],
  [
    'CSV with a title and a heading',
    'Partners\nName,Domain\n"A, Inc.",a.example\n,\nB,"b.example"\n',
  ],
  ['semicolons with no heading', '1;a.example;A\n2;b.example;B'],
  ['tabs and an empty first cell', 'rank\tURL\n\ta.example\n2\tb.example'],
])('reads sources from %s', (_, text) => {
  expect(sourcesInLines(text).map(({ url }) => url)).toEqual(['a.example', 'b.example']);
});

it("keeps a URL's query whole, and its line", () => {
  const url = 'https://a.example/c.json?tags=x,y';
  expect(sourcesInLines(`\n${url}`)).toEqual([{ url, line: 2 }]);
});

it.each([
  ['Spam.example', 'domain', 'spam.example'],
  ['https://spam.example/', 'domain', 'spam.example'],
  ['urn:ai:Spam.example:bot', 'identifier', 'urn:air:spam.example:bot'],
  ['https://spam.example/card.json', 'identifier', 'https://spam.example/card.json'],
])('blocks %s as a %s', (typed, kind, value) => {
  expect(blockTarget(typed)).toEqual({ kind, value });
});
