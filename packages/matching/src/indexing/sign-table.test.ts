import fc from 'fast-check';
import { SignTable } from './sign-table';

const SERVICES = 5;

function estimate(vector, query) {
  const differing = vector.filter((value, at) => value > 0 !== query[at] > 0).length;
  return Math.fround(Math.max(0, Math.cos((Math.PI * differing) / query.length)));
}

it.each([3, 64, 100, 384])(
  'finds the nearest passage of each service, in %i dimensions',
  (size) => {
    const vectors = fc.int8Array({ minLength: size, maxLength: size });
    const step = fc.record({
      // The last is far enough to make the memory grow.
      passage: fc.constantFrom(0, 1, 2, 3, 7, 5000),
      owner: fc.nat(SERVICES - 1),
      vector: fc.option(vectors),
      query: vectors,
    });
    const property = fc.property(fc.array(step), (steps) => {
      const table = new SignTable();
      const rows = new Map();
      for (const { passage, owner, vector, query } of steps) {
        if (vector) {
          table.set(passage, owner, vector);
          rows.set(passage, { owner, vector });
        } else {
          table.clear(passage);
          rows.delete(passage);
        }
        const expected = Array.from({ length: SERVICES }, () => -1);
        for (const row of rows.values())
          expected[row.owner] = Math.max(expected[row.owner], estimate(row.vector, query));
        expect([...table.nearest(Float32Array.from(query), SERVICES)]).toEqual(expected);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  },
);
