import { ANONYMOUS, MAX_ANSWER_BYTES, routeRequestSchema } from '@waypost/model';
import { billing, iface, idsOf, indexOf, OTHERS, record, routeIn, searchIn, tool } from './testing';

const NEED = 'refund order 1042';
const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Counts how often a member is read, which stands for work without a clock. */
function counting(target, member) {
  const counter = { reads: 0 };
  const value = target[member];
  Object.defineProperty(target, member, { enumerable: true, get: () => (counter.reads++, value) });
  return counter;
}

it('serves the latest of 20,000 versions', () => {
  const index = indexOf();
  for (const n of many(20_000, Number))
    index.put(record('rates', '', [], { id: `v${n}`, version: `1.${n}.0` }));
  expect(idsOf(routeIn(index, 'rates').candidates)).toEqual(['v19999']);
  expect(idsOf(searchIn(index, { filter: { displayName: ['rates'] } }).hits)).toEqual(['v19999']);
});

it("reads a query's context once, however many paths it has", () => {
  const context = {};
  const counter = counting(context, 'ex');
  searchIn(indexOf(...OTHERS), {
    filter: Object.fromEntries(many(30, (n) => [`ex:p${n}`, ['x']])),
    context,
  });
  expect(counter.reads).toBe(1);
});

it("tries an interface's bindings once for all its capabilities", () => {
  const alternates = many(50, () => ({ protocolVersions: [], transport: 'sse' }));
  const counter = counting(alternates[49], 'transport');
  const index = indexOf(
    billing({
      interfaces: [
        iface(
          many(50, (n) => tool(`refund_order_${n}`)),
          { alternates },
        ),
      ],
    }),
  );
  expect(routeIn(index, 'refund order', { require: { transport: 'grpc' } }).rejected).toHaveLength(
    1,
  );
  expect(counter.reads).toBeLessThan(10);
});

it('keeps its view over a change of health, and answers with the new health', () => {
  const index = indexOf(billing(), ...OTHERS);
  routeIn(index, NEED);
  const counter = counting(
    index.records().find(({ id }) => id === 'wiki'),
    'visibility',
  );
  index.put(
    billing({ interfaceHealth: { 'mcp https://example.com/mcp': { state: 'down', since: '' } } }),
  );
  expect(routeIn(index, NEED).rejected).toMatchObject([{ reasons: [{ code: 'health' }] }]);
  expect(counter.reads).toBe(0);
  index.put(billing({ visibility: 'private' }));
  expect(routeIn(index, NEED)).toMatchObject({ candidates: [], rejected: [] });
});

it('indexes a name of 300,000 unspaced characters', () => {
  const index = indexOf();
  expect(index.put(billing({ title: '退款'.repeat(150_000) }))).toBeUndefined();
  expect(idsOf(routeIn(index, NEED).candidates)).toEqual(['billing']);
});

it.each([
  ['too large', { interfaces: [iface(many(20_001, (n) => tool(`t${n}`)))] }, /20000 capabilities/],
  ['malformed', { examples: [5] }, /./],
])('sets aside a version that is %s, and lets no older one take its place', (_, rest, reason) => {
  const index = indexOf(billing({ id: 'old', version: '1' }), ...OTHERS);
  expect(index.put(billing({ version: '2', ...rest }))?.message).toMatch(reason);
  expect(routeIn(index, NEED).candidates).toEqual([]);
  expect(idsOf(routeIn(index, 'weather forecast').candidates)).toEqual(['weather']);
  index.put(billing({ version: '2' }));
  expect(idsOf(routeIn(index, NEED).candidates)).toEqual(['billing']);
});

it('pages through more hits than are scored in full, each once and in order of score', () => {
  const index = indexOf(
    ...many(900, (n) => record(`refund${n}`, `Refunds an order ${'and goods '.repeat(n % 3)}`)),
  );
  const hits = many(
    3,
    (page) => searchIn(index, { text: 'refund', offset: page * 300, limit: 300 }).hits,
  ).flat();
  expect(new Set(idsOf(hits)).size).toBe(900);
  expect(hits.map(({ score }) => score)).toEqual(
    hits.map(({ score }) => score).sort((a, b) => b - a),
  );
  const { bestIds } = searchIn(index, { text: 'refund', offset: 5, limit: 1, bestIds: 700 });
  expect(bestIds).toEqual(idsOf(hits.slice(0, 700)));
  expect(hits.at(-1).why).not.toEqual([]);
});

it('bounds a decision and a page of entries in bytes', () => {
  const description = `Refunds an order${' '.repeat(1_000_000)}`;
  const entries = (n) => [{ identifier: `urn:air:example.com:s${n}`, description }];
  const index = indexOf(
    ...many(9, (n) => record(`s${n}`, description, [], { entries: entries(n) })),
  );
  const decision = routeIn(index, 'refund', { limit: 1000 });
  expect(decision.candidates).toHaveLength(4);
  expect(JSON.stringify(decision).length).toBeLessThan(MAX_ANSWER_BYTES);
  expect(searchIn(index, {})).toMatchObject({ hits: { length: 4 }, total: 9 });
});

it('answers other callers, and takes changes, in the midst of a rehearsal', () => {
  const index = indexOf(billing(), ...OTHERS);
  const request = routeRequestSchema.parse({ need: 'refund order' });
  const steps = index.rehearsing(
    {
      upsert: [{ record: record('returns', 'Refunds an order') }],
      remove: [],
      requests: [{ request }, { request }],
    },
    ANONYMOUS,
  );
  steps.next();
  expect(idsOf(steps.next().value.after.candidates)).toContain('billing');
  expect(idsOf(routeIn(index, NEED).candidates)).toEqual(['billing']);
  index.remove('billing');
  expect([...steps].map(({ after }) => idsOf(after.candidates))).toEqual([['returns']]);
});
