import { ADMIN, billing, idsOf, indexOf, OTHERS, record, searchIn } from '../testing';

const listed = (name, entry, rest = {}) => {
  const identifier = entry.identifier ?? `urn:air:example.com:${name}`;
  return record(name, '', [], { identifier, entries: [{ identifier, ...entry }], ...rest });
};

describe('a search', () => {
  const index = indexOf(
    listed('a', {
      type: 'card',
      tags: ['x', 'y'],
      metadata: { region: 'eu', tier: 2 },
      displayName: 'Zebra',
    }),
    listed('b', {
      identifier: 'urn:ai:Other.example:b',
      type: 'card',
      tags: ['y'],
      publisher: { displayName: 'example.com' },
      trustManifest: { attestations: [{ type: 'SOC2' }, { type: 'ISO' }] },
      extensions: { 'com.example.zone': 'north' },
      updatedAt: '2026-06-01T00:00:00Z',
    }),
    listed('c', {
      type: 'skill',
      '@context': ['https://example.com/context', { acme: 'https://vocab.example/' }],
      'acme:tier': 'gold',
    }),
    listed('d', {
      type: 'skill',
      '@context': { ex: 'https://elsewhere.example/' },
      'ex:tier': 'gold',
    }),
    listed('did', { identifier: 'did:web:example.com' }),
    listed('secret', { type: 'hidden', tags: ['y'] }, { visibility: 'private' }),
  );

  it.each([
    [{}, ['a', 'c', 'd', 'b']],
    [{ tags: ['x', 'y'] }, ['a', 'b']],
    [{ tags: ['y'], 'metadata.region': ['eu'] }, ['a']],
    [{ 'metadata.tier': ['2'] }, ['a']],
    [{ 'trustManifest.attestations.type': ['ISO'] }, ['b']],
    [{ 'extensions.com.example.zone': ['north'] }, ['b']],
    [{ publisher: ['other.EXAMPLE'] }, ['b']],
    [{ publisher: ['example.com'] }, ['a', 'c', 'd']],
    [{ identifier: ['urn:air:other.example:b'] }, ['b']],
    [{ 'ex:tier': ['gold'] }, ['c']],
    [{ 'https://vocab.example/tier': ['gold'] }, ['c']],
    [{ 'constructor.name': ['Object'] }, []],
  ])('filters by %j', (filter, ids) => {
    expect(
      idsOf(searchIn(index, { filter, context: { ex: 'https://vocab.example/' } }).hits),
    ).toEqual(ids);
  });

  it('finds a service whose identifier ARD cannot carry only when asked for services', () => {
    expect(
      idsOf(searchIn(index, { per: 'service', filter: { protocol: ['mcp'] } }).hits),
    ).toContain('did');
  });

  it('counts facets and the total over all that the caller may see, not over the page', () => {
    const facets = [
      { field: 'tags', limit: 1, minCount: 1 },
      { field: 'publisher', limit: 9, minCount: 2 },
    ];
    expect(searchIn(index, { offset: 1, limit: 1, facets })).toMatchObject({
      hits: [{ serviceId: 'c' }],
      total: 4,
      facets: {
        tags: { buckets: [{ value: 'y', count: 2 }], otherCount: 1 },
        publisher: { buckets: [{ value: 'example.com', count: 3 }], otherCount: 0 },
      },
    });
    expect(searchIn(index, { facets }, ADMIN).facets.tags.buckets).toEqual([
      { value: 'y', count: 3 },
    ]);
  });

  it.each([
    [{ displayName: 'EBR' }, ['a']],
    [{ updatedAfter: '2026-03-01' }, ['b']],
    [{ createdAfter: '2026-03-01' }, []],
    [
      {
        orderBy: [
          { field: 'type', descending: true },
          { field: 'displayName', descending: false },
        ],
      },
      ['c', 'd', 'b', 'a'],
    ],
  ])('lists by %j', (listing, ids) => {
    expect(idsOf(searchIn(index, { listing }).hits)).toEqual(ids);
  });

  it('keeps the latest version that passes the filter, unless versions are asked for', () => {
    const version = (number, tags) =>
      listed('v', { version: number, tags }, { id: number, version: number });
    const versions = indexOf(version('1', ['old']), version('2', ['old']), version('3', []));
    expect(idsOf(searchIn(versions, {}).hits)).toEqual(['3']);
    expect(idsOf(searchIn(versions, { filter: { tags: ['old'] } }).hits)).toEqual(['2']);
    expect(idsOf(searchIn(versions, { filter: { version: ['1', '3'] } }).hits)).toEqual(['3', '1']);
    expect(searchIn(versions, { listing: { allVersions: true } }).total).toBe(3);
  });

  it('ranks by text, finds what cannot be routed to, and adds near matches when asked', () => {
    const entries = ['', ':mcp'].map((suffix) => ({
      identifier: `urn:air:example.com:billing${suffix}`,
    }));
    const catalog = indexOf(billing({ routable: false, entries }), ...OTHERS);
    const text = 'refund order 1042';
    expect(searchIn(catalog, { text }).hits.map(({ entry }) => entry)).toEqual(entries);
    expect(searchIn(catalog, { text, per: 'service', includeNear: true }).hits).toMatchObject([
      { serviceId: 'billing', capability: 'refund', relevant: true },
      { serviceId: 'shipping', relevant: false },
    ]);
  });
});
