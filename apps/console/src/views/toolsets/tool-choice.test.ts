import { choiceTest, withTool } from './tool-choice';

const ALIAS = { tool: 'billing/refund', as: 'pay' };

it.each([
  [[], true, ['billing/refund']],
  [['gone/*', '!billing/drop'], true, ['gone/*', '!billing/drop', 'billing/refund']],
  [['billing/*', '!billing/refund'], true, ['billing/*']],
  [['billing/*', '!billing/re*'], true, undefined],
  [['billing/refund', 'gone/*'], false, ['gone/*']],
  [['billing/*'], false, ['billing/*', '!billing/refund']],
  [[ALIAS, 'billing/drop'], false, ['billing/drop']],
])('from %j, ticking refund to %s gives %j', (entries, isChosen, expected) => {
  expect(withTool(entries, 'billing', 'refund', isChosen)).toEqual(expected);
});

it('names no tool whose name would be read as a pattern', () => {
  expect(withTool([], 'billing', 'get*', true)).toBeUndefined();
});

it('chooses nothing by exclusions alone', () => {
  expect(choiceTest(['!billing/drop'], 'billing')('refund')).toBe(false);
});
