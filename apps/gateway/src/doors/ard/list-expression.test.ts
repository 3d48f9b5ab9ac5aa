import { parseListFilter, parseOrderBy } from './list-expression';

it('reads every field of a filter, in each way of quoting', () => {
  const expression = `type = 'a/b+json, c/d' AND publisherId=Example.com and displayName = 'Bob''s AND co' AND createdAfter > "2026-01-01" AND updatedAfter > '2026-02-01T10:00'`;
  expect(parseListFilter(expression)).toEqual({
    filter: { type: ['a/b+json', 'c/d'], publisher: ['example.com'] },
    listing: {
      displayName: "Bob's AND co",
      createdAfter: '2026-01-01T00:00:00.000Z',
      updatedAfter: '2026-02-01T10:00:00.000Z',
    },
  });
});

it.each([
  ["colour = 'red'", /Cannot filter by colour/],
  ["type = 'a' OR type = 'b'", /Expected field/],
  ["type = 'a' AND", /Expected field/],
  ["type = 'a' AND type = 'b'", /twice/],
  ["type > 'a'", /compared with =/],
  ["createdAfter > 'yesterday'", /ISO 8601/],
  ["createdAfter > '2026-13-01'", /ISO 8601/],
])('says what is wrong with %s', (expression, message) => {
  expect(() => parseListFilter(expression)).toThrow(message);
});

it('reads an order of several fields, and refuses an unknown one', () => {
  expect(parseOrderBy('updatedAt DESC, displayName')).toEqual([
    { field: 'updatedAt', descending: true },
    { field: 'displayName', descending: false },
  ]);
  expect(() => parseOrderBy('score')).toThrow(/Expected identifier/);
});
