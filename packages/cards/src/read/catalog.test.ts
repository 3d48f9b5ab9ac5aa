import { a2a, CARD_URL, CATALOG_URL, entry, faults, read, readCatalog } from '../samples.test-data';

const identifier = 'urn:air:example.org:billing';

it.each(['services', 'agents', 'records'])(
  'reads the older list "%s" in the shape of today',
  (list) => {
    const reading = read({
      specVersion: '1.0',
      [list]: [{ id: identifier, name: 'Billing', cardUrl: CARD_URL, team: 'pay' }],
    });
    expect(reading.entries[0]).toMatchObject({ target: 'card', url: CARD_URL });
    expect(reading.entries[0].json).toEqual({
      identifier,
      displayName: 'Billing',
      url: CARD_URL,
      team: 'pay',
    });
    expect(faults(reading)).toEqual([`older-format /${list}`]);
  },
);

it('reads the names that publishers make up for members', () => {
  const reading = readCatalog([
    {
      urn: identifier,
      title: 'Billing',
      mimeType: 'application/a2a-agent-card+json',
      href: CARD_URL,
    },
  ]);
  expect(reading.entries).toMatchObject([
    { identifier, protocol: 'a2a', url: CARD_URL, text: { name: 'Billing' } },
  ]);
  expect(new Set(reading.problems.map(({ code }) => code))).toEqual(new Set(['member-name']));
});

it('reads mediaType, inline and collections', () => {
  const reading = read({
    entries: [
      {
        identifier,
        displayName: 'Billing',
        mediaType: 'application/a2a-agent-card+json',
        inline: a2a(),
      },
    ],
    collections: [{ displayName: 'More', url: 'https://example.org/more.json' }],
  });
  expect(reading.listed).toBe(1);
  expect(reading.entries).toMatchObject([
    { protocol: 'a2a', data: a2a() },
    { target: 'catalog', identifier: 'https://example.org/more.json' },
  ]);
});

it.each([
  ['application/mcp-server+json', 'card', 'mcp'],
  ['Application/A2A-Agent-Card+JSON; charset=utf-8', 'card', 'a2a'],
  ['application/ai-card+json', 'card', undefined],
  ['application/ai-catalog+json', 'catalog', undefined],
  ['application/ai-skill', 'document', 'skill'],
  ['text/markdown; profile="urn:air:agent-skills"', 'document', 'skill'],
  ['application/agent-skills+zip', 'other', 'skill'],
  ['application/vnd.oai.openapi+json', 'document', 'openapi'],
  ['application/ai-registry+json', 'other', 'registry'],
  ['application/json', 'other', 'other'],
])('takes the type %s as a %s', (type, target, protocol) => {
  const [first] = readCatalog([entry('a', { type })]).entries;
  expect([first.target, first.protocol]).toEqual([target, protocol]);
});

it('reads past faulty entries, and names those whose card is out of reach', () => {
  const reading = readCatalog([
    7,
    {},
    entry('lost', { url: 'ftp://example.org/x' }),
    entry('good'),
  ]);
  expect(reading.listed).toBe(4);
  expect(reading.entries.map(({ text }) => text.name)).toEqual(['lost', 'good']);
  expect(reading.unreadIdentifiers).toEqual(['urn:air:example.org:lost']);
  expect(faults(reading)).toEqual([
    'invalid-entry /entries/0',
    'invalid-entry /entries/1',
    'invalid-url /entries/2/url',
  ]);
});

it('resolves a relative URL, which also stands in for a missing identifier', () => {
  const [first] = readCatalog([entry('a', { identifier: undefined, url: 'a.json' })]).entries;
  expect(first.identifier).toBe(new URL('a.json', CATALOG_URL).href);
});

it('allows several versions of an identifier, but reports a repeat in any spelling', () => {
  const versions = [entry('a', { version: '1.0.0' }), entry('a', { version: '2.0.0' })];
  expect(faults(readCatalog(versions))).toEqual([]);
  const repeated = readCatalog([entry('a'), entry('a', { identifier: 'urn:ai:Example.org:a' })]);
  expect(faults(repeated)).toContain('duplicate-entry /entries/1');
});

it('takes no other list of services or entries for a catalog', () => {
  expect(read({ name: 'Shop', services: [{ name: 'Haircut' }] }).kind).toBeNull();
  expect(read({ entries: [{ title: 'A blog post' }] }).kind).toBeNull();
});
