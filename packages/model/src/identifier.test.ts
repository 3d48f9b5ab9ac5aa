import { sourceUrl } from './address';
import { identifierDomain, identifierKey } from './identifier';

it('compares the spellings of one identifier as equal, but keeps the case of its name', () => {
  expect(identifierKey('URN:AI:Example.COM:Billing')).toBe('urn:air:example.com:Billing');
  expect(identifierKey('did:example:One')).toBe('did:example:One');
});

it.each([
  ['urn:ai:Example.com:a:b', 'example.com'],
  ['did:web:example.com:agents:one', 'example.com'],
  ['https://cards.example.com/a.json', 'cards.example.com'],
  ['urn:uuid:1234', undefined],
])('finds the domain that %s claims', (identifier, domain) => {
  expect(identifierDomain(identifier)).toBe(domain);
});

it.each([
  [' Example.ORG ', 'https://example.org/'],
  ['HTTPS://Example.org./', 'https://example.org/'],
  ['example.org/Catalog.json#top', 'https://example.org/Catalog.json'],
  ['localhost:9000', 'http://localhost:9000/'],
  ['ftp://example.org', undefined],
  ['two words', undefined],
])('gives the source %s one URL', (typed, url) => {
  expect(sourceUrl(typed)).toBe(url);
});
