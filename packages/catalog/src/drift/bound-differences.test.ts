import { awaitsReview, jsonBytes } from '@waypost/model';
import type { Difference } from '@waypost/model';
import { boundDifferences, MAX_CHANGE_BYTES, MAX_DRIFT_BYTES } from './bound-differences';

const changes = (count: number, text: string): Difference[] =>
  Array.from({ length: count }, (_, index) => index).flatMap((index) =>
    ['title', 'description'].map((field) => ({
      kind: 'changed' as const,
      risky: field === 'description',
      protocol: 'mcp',
      capability: `tool_${index}`,
      field,
      before: `a${text}`,
      after: `b${text}`,
    })),
  );
const awaits = (differences: Difference[], name: string, protocol = 'mcp') =>
  awaitsReview({ drift: { digest: '', since: '', differences } }, { protocol }, { name });

it('leaves a list that fits as it is', () => {
  const list = changes(3, 'short');
  expect(boundDifferences(list, MAX_CHANGE_BYTES)).toBe(list);
});

it('keeps short values whole beside a long one', () => {
  const short = changes(2, 'short');
  const bounded = boundDifferences([...changes(1, 'x'.repeat(1e5)), ...short], MAX_CHANGE_BYTES);
  expect(bounded.slice(2)).toEqual(short);
});

describe.each([MAX_CHANGE_BYTES, MAX_DRIFT_BYTES])('within %i bytes', (most) => {
  it.each([1, 50, 200, 3000, 20_000])('covers each of %i risky capabilities', (count) => {
    const bounded = boundDifferences(
      changes(count, '\u0001💸'.repeat(Math.ceil(1e5 / count))),
      most,
    );
    expect(jsonBytes(bounded)).toBeLessThanOrEqual(most);
    for (const index of [0, count >> 1, count - 1])
      expect(awaits(bounded, `tool_${index}`)).toBe(true);
    expect(awaits(bounded, 'tool_0', 'a2a')).toBe(false);
  });
});

it('marks no other capability as risky while the names fit', () => {
  expect(awaits(boundDifferences(changes(3000, 'x'.repeat(500)), MAX_DRIFT_BYTES), 'other')).toBe(
    false,
  );
});
