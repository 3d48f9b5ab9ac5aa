import { describeSyntaxError } from './syntax-error';

const messageOf = (text) => describeSyntaxError(text).message;

it.each([
  ['{"a": "one\ntwo"}', /line 1, column 11: close the string/],
  ['{"a": "one\ttwo"}', /column 11: close the string/],
  ['{"a": "\\n C:\\Users"}', /column 13: a backslash/],
  ['{"a": "\\u12"}', /column 8: a backslash/],
  ['{"a": 1.}', /column 9: "}" is not expected/],
  ['{"a": tru', /cut short/],
  ['{"a": "\\u12', /cut short/],
  ['{}\r\n{}', /line 2, column 1: .*a second value/],
])('names the character at fault in %j', (text, message) => {
  expect(messageOf(text)).toMatch(message);
});

it('finds an error at the deepest level that a document may have', () => {
  expect(messageOf(`${'{"a":'.repeat(1000)}x`)).toMatch(/column 5001/);
});

it('stops at the first error, after which the brackets need not balance', () => {
  expect(messageOf(`[${'[},'.repeat(500_000)}`)).toMatch(/column 3/);
});

it.each([
  ['nesting', '['.repeat(1_000_000)],
  ['blanks', `[${' '.repeat(1_000_000)}x]`],
  ['escapes', `["${'\\"'.repeat(1_000_000)}" x]`],
])('names no place behind a million levels or characters of %s', (_, text) => {
  expect(describeSyntaxError(text)).toEqual({
    cause: 'invalid-json',
    message: expect.stringMatching(/JSON validator/),
  });
});
