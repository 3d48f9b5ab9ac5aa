import { expectationsSchema } from '../gitops/expectations';
import { lessonLines } from './lesson-file';

const read = (...items) => lessonLines(expectationsSchema.parse(items), [1, 2, 3, 4]);

it('teaches the first of several services, and a plain no-match', () => {
  expect(
    read(
      { need: 'refund', expect: ['no-match', 'billing', 'shop'], capability: 'refund' },
      { need: 'cake', expect: ['no-match'] },
    ),
  ).toMatchObject([
    { feedback: { service: 'billing', capability: 'refund' } },
    { feedback: { noMatch: true } },
  ]);
});

it('lets the line without conditions speak for a need, and reports a contradiction', () => {
  const lines = read(
    { need: 'refund', expect: ['shop'], exclude: ['billing'] },
    { need: 'Refund!', expect: ['billing'] },
    { need: 'refund', expect: ['shop'] },
    { need: 'pay', expect: ['no-match'], require: { protocol: 'a2a' } },
  );
  expect(lines.map(({ kind }) => kind)).toEqual(['skipped', 'lesson', 'failed', 'skipped']);
});

it('does not teach a need that is expected to be unsure', () => {
  const line = {
    need: 'tidy up',
    expect: ['files'],
    certainty: 'unsure',
    require: {},
    exclude: [],
  };
  expect(lessonLines([line], [1])).toMatchObject([{ kind: 'skipped' }]);
});
