import fc from 'fast-check';
import { rankListings } from './rank-listings';

const listing = (version, rest = {}): any => ({
  id: `svc_${version}`,
  sourceId: 'catalog',
  hosted: false,
  trust: 'domain',
  createdAt: '2026-01-01T00:00:00Z',
  version,
  ...rest,
});
const currentOf = (...listings) => rankListings(listings).current?.version;

it.each([
  [['2.0.0-beta.1', '2.0.0'], '2.0.0'],
  [['2.0.0-beta.2', '2.0.0-beta.10', '1.0.0'], '2.0.0-beta.10'],
  [['1.9.0', 'v1.10', undefined, 'next'], 'v1.10'],
])('of the versions %j, %s is current', (versions, current) => {
  expect(currentOf(...versions.map((version) => listing(version)))).toBe(current);
});

it("follows the source's mark, and of two marks the later", () => {
  const marked = listing('1.0.1', { isLatest: true, updatedAt: '2026-03-01T00:00:00Z' });
  expect(currentOf(listing('2.0.0', { isLatest: false }), marked)).toBe('1.0.1');
  expect(
    currentOf(listing('2.0.0', { isLatest: true, updatedAt: '2026-02-01T00:00:00Z' }), marked),
  ).toBe('1.0.1');
});

it('lets neither an older version nor a copy stand in for a quarantined one', () => {
  const copy = listing('3.0.0', { sourceId: 'mirror', trust: 'unverified' });
  const { versions, current } = rankListings([
    listing('1.0.0'),
    listing('2.0.0', { quarantine: {} }),
    copy,
  ]);
  expect([versions.map(({ version }) => version), current]).toEqual([
    ['2.0.0', '1.0.0'],
    undefined,
  ]);
});

it('does not depend on the order of the listings', () => {
  const one = fc.record({
    version: fc.constantFrom('1', '1.0.0', '1.0.0-rc.1', '2.0.0+a', '2.0.0+b', 'x', undefined),
    isLatest: fc.constantFrom(true, false, undefined),
    updatedAt: fc.constantFrom('2026-01-01T00:00:00Z', '2026-02-01T00:00:00Z', undefined),
    sourceId: fc.constantFrom('a', 'b'),
  });
  const property = fc.property(fc.array(one), (all) => {
    const listings = all.map((rest, at) => listing('', { ...rest, id: `svc_${at}` }));
    expect(rankListings(listings.toReversed())).toEqual(rankListings(listings));
  });
  fc.assert(property, { seed: 1 });
});
