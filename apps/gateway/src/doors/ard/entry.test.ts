import { asUri, conformingEntry } from './entry';

const identifier = 'urn:air:example.com:notes';

it('keeps unknown members, and spells the identifier as ARD does', () => {
  const entry = conformingEntry({ identifier: 'urn:ai:Example.com:notes', 'ex:tier': 'gold' });
  expect(entry).toEqual({ identifier, 'ex:tier': 'gold' });
});

it.each([
  { data: '# A note' },
  { url: 'javascript:alert(1)' },
  { '@context': 'no address', '@id': 7 },
  { updatedAt: 'yesterday', version: 2, tags: 'one' },
  { representativeQueries: ['only one'] },
  { trustManifest: { attestations: [] } },
])('leaves out %j', (members) => {
  expect(conformingEntry({ identifier, ...members })).toEqual({ identifier });
});

it.each(['did:web:example.com', 'urn:air:example.com:a:b:c', 'urn:air:example.com:a b', 5])(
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
