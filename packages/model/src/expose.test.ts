import { exposureTest } from './expose';

it.each([
  [undefined, 'drop', true],
  [[], 'read', false],
  [['read'], 'read', true],
  [['read'], 'reader', false],
  [['read_*'], 'Read_x', false],
  [['*_a_*_a'], 'x_a_a', false],
  [['*_a_*_a'], 'x_a__a', true],
  [['a.b'], 'axb', false],
  [['!drop'], 'read', true],
  [['!drop_all', '*'], 'DROP-ALL ', false],
  [['*_read'], 'drop\0_read', false],
])('expose: %j takes %j: %s', (expose, tool, expected) => {
  expect(exposureTest(expose)(tool)).toBe(expected);
});
