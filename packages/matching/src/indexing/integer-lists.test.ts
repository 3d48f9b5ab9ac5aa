import fc from 'fast-check';
import { IntegerLists } from './integer-lists';

const LISTS = 12;
const push = fc.record({ list: fc.nat(LISTS - 1), value: fc.integer() });
const sweep = fc.record({ divisor: fc.integer({ min: 1, max: 4 }) });
const step = fc.oneof({ arbitrary: push, weight: 20 }, { arbitrary: sweep, weight: 1 });

it('holds what plain arrays would, through any pushes and sweeps', () => {
  const property = fc.property(fc.array(step, { maxLength: 300, size: 'max' }), (steps) => {
    const lists = new IntegerLists();
    let expected: number[][] = Array.from({ length: LISTS }, () => []);
    for (const next of steps) {
      if ('list' in next) {
        lists.push(next.list, next.value);
        expected[next.list].push(next.value);
      } else {
        const isKept = (value) => value % next.divisor !== 0;
        lists.keepOnly(isKept);
        expected = expected.map((values) => values.filter(isKept));
      }
    }
    expect(expected.map((_, list) => [...lists.of(list)])).toEqual(expected);
    expect(expected.map((_, list) => lists.isEmpty(list))).toEqual(
      expected.map((values) => values.length === 0),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
