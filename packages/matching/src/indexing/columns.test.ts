import { unmetRequirements } from '../requirements/check';
import { iface, idsOf, indexOf, record, routeIn, searchIn, tool } from '../testing';

const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const shop = (n, rest = {}) => record(`shop${n}`, 'Refunds an order', [tool('refund')], rest);
const entries = (n, each) =>
  each.map((rest, at) => ({ identifier: `urn:air:example.com:shop${n}:e${at}`, ...rest }));

it('does not visit again the records that a search only counts or a route only passes over', () => {
  const index = indexOf(
    ...many(900, (n) => shop(n, { tags: ['a'], entries: entries(n, [{ type: 'x' }]) })),
  );
  const ask = (other) => {
    const filter = { type: ['x', other] };
    expect(searchIn(index, { text: 'refund', filter, where: { tag: 'a' } }).total).toBe(900);
    expect(routeIn(index, 'refund', { require: { tags: other } }).candidates).toEqual([]);
  };
  ask('y');
  const last = index.records().find(({ id }) => id === 'shop99');
  const read = jest.fn();
  for (const [target, member] of [
    [last, 'tags'],
    [last.entries[0], 'type'],
  ]) {
    const value = target[member];
    Object.defineProperty(target, member, { get: () => (read(member), value) });
  }
  ask('z');
  expect(read).not.toHaveBeenCalled();
});

it('follows changes that keep the text, and changes that do not', () => {
  const index = indexOf(...many(5, (n) => shop(n)));
  const found = () =>
    idsOf(searchIn(index, { where: { health: 'up' }, filter: { type: ['x'] } }).hits);
  for (const n of many(5, Number)) {
    const typed = { entries: entries(n, [{ type: 'x' }]) };
    for (const [rest, ids] of [
      [{ health: 'up' }, []],
      [{ health: 'up', ...typed }, [`shop${n}`]],
      [{ title: 'Another', ...typed }, []],
    ]) {
      index.put(shop(n, rest));
      expect([found(), found()]).toEqual([ids, ids]);
    }
  }
});

it.each([2, 30, 31, 70])('holds all paths to one of %i entries', (count) => {
  const each = many(count, (n) => ({ a: n % 2, b: [n, 'any'] }));
  const index = indexOf(shop(0, { entries: entries(0, each) }));
  const total = (filter) => searchIn(index, { filter }).total;
  expect(total({ a: ['1'], b: ['0'] })).toBe(0);
  expect(total({ a: ['1'], b: ['any'] })).toBe(count >> 1);
  expect(total({ b: [String(count - 1)] })).toBe(1);
});

it('finds a value that is too large to keep', () => {
  const long = 'x'.repeat(5_000_000);
  const index = indexOf(shop(0, { entries: entries(0, [{ a: [long, 'y'] }]) }));
  expect(['y', 'z', 'y'].map((a) => searchIn(index, { filter: { a: [a] } }).total)).toEqual([
    1, 0, 1,
  ]);
});

it('offers an eligible service however many ineligible ones rank above it, for each kind of requirement', () => {
  const special = tool('undo', 'Refunds an order or a part of it, some days after it was paid', {
    tags: ['B'],
    inputModes: ['image/*'],
    annotations: { readOnlyHint: true },
    auth: { schemes: ['bearer', 'apiKey'] },
  });
  const alternates = [
    { endpoint: 'https://example.com/sse', transport: 'sse', protocolVersions: ['0.3.0'] },
  ];
  const fit = record('fit', '', [], {
    tags: ['a'],
    owner: 'money',
    trust: 'signed',
    metadata: { tier: [2, 'gold'] },
    interfaces: [iface([special], { protocol: 'a2a', features: { streaming: true }, alternates })],
  });
  const interfaces = [iface([tool('refund')], { auth: { schemes: ['oauth2'] } })];
  const index = indexOf(fit, ...many(100, (n) => shop(n, { interfaces })));
  for (const require of [
    { tags: ['A', 'b'] },
    { inputModes: 'image/png' },
    { readOnly: true },
    { canPresent: ['apiKey'] },
    { capability: 'UNDO' },
    { transport: 'sse', protocolVersion: '0.3' },
    { protocol: 'a2a', streaming: true },
    { owner: 'money', trust: 'signed', hosted: false },
    { metadata: { tier: '2' } },
  ]) {
    expect(unmetRequirements(fit, require)).toEqual([]);
    for (const _ of ['read', 'kept']) {
      const { candidates, near } = routeIn(index, 'refund', { require });
      expect([require, idsOf([...candidates, ...near])]).toEqual([require, ['fit']]);
    }
  }
});
