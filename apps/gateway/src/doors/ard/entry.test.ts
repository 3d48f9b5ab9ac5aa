import { asUri, conformingEntry } from './entry';

const identifier = 'urn:air:example.com:notes';
const BARE = { identifier, displayName: 'notes', type: 'application/json', data: {} };

it('keeps unknown members, and spells the identifier as ARD does', () => {
  const entry = conformingEntry({ identifier: 'urn:ai:Example.com:notes', 'ex:tier': 'gold' });
  expect(entry).toEqual({ ...BARE, 'ex:tier': 'gold' });
});

it.each([
  { displayName: 7, type: '' },
  { '@context': 'https://example.com/a b', updatedAt: '2026-01-01T10:00Z' },
  { trustManifest: { identity: 'did:web:example.com', attestations: [{ type: 'audit' }] } },
  { url: 'javascript:alert(1)' },
  { '@context': 'no address', '@id': 7 },
  { updatedAt: 'yesterday', version: 2, tags: 'one' },
  { representativeQueries: ['only one'] },
  { trustManifest: { attestations: [] } },
])('leaves out %j', (members) => {
  expect(conformingEntry({ identifier, ...members })).toEqual(BARE);
});

it.each([['# A note'], [''], [['a', 'b']], [0], [false]])(
  'wraps the data %j in an object',
  (data) => {
    expect(conformingEntry({ identifier, data, digest: 'sha256:00' })).toEqual({
      ...BARE,
      data: { content: data },
    });
  },
);

it('gives a URL or data, never both', () => {
  const url = 'https://example.com/notes.md';
  expect(conformingEntry({ identifier, url, data: 'text' })).toEqual({
    ...BARE,
    url,
    data: undefined,
  });
});

it.each([
  ['skill:tapir', 'tapir'],
  ['finance:agent:giraffe', 'giraffe'],
  ['finance:giraffe', 'giraffe'],
  ['billing:mcp', 'billing'],
  ['skill:openapi', 'openapi'],
])('keeps the identifier of %s, and names it %s', (path, displayName) => {
  const given = `urn:air:example.org:${path}`;
  expect(conformingEntry({ identifier: given })).toMatchObject({ identifier: given, displayName });
});

it.each(['did:web:example.com', 'urn:air:example.com:a::c', 'urn:air:example.com:a b', 5])(
  'has no entry for the identifier %j',
  (given) => expect(conformingEntry({ identifier: given })).toBeUndefined(),
);

it.each([
  [
    'https://example.com/a|b?c=[1]&d=100%#e#f',
    'https://example.com/a%7Cb?c=%5B1%5D&d=100%25#e%23f',
  ],
  ['https://[2001:db8::1]/a%20b', 'https://[2001:db8::1]/a%20b'],
])('writes %s as %s', (link, uri) => expect(asUri(link)).toBe(uri));
