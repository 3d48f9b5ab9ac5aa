import { printable } from './paint';
import { table } from './table';
import { escapeControls, relativeTime, safe, truncate } from './text';

const ESC = '\u001b';
const terminal = { isTTY: true } as NodeJS.WriteStream;

beforeEach(() => jest.replaceProperty(process, 'env', { NO_COLOR: '1' }));
afterEach(() => jest.restoreAllMocks());

it('escapes control characters, and keeps a value on its line', () => {
  expect(safe(`a${ESC}]0;title\u0007\r\nerror: b\u009b\u202e`)).toBe(
    'a\\u001b]0;title\\u0007 error: b\\u009b\\u202e',
  );
});

it('leaves JSON meaning the same', () => {
  const value = { text: `${ESC}[2J\u009b\u202e\u2028\r\n` };
  expect(JSON.parse(escapeControls(JSON.stringify(value)))).toEqual(value);
});

it('lets only its own colours reach a terminal', () => {
  const text = `${ESC}[31mred${ESC}[0m${ESC}[8mhidden`;
  expect(printable(text, terminal)).not.toContain(ESC);
  jest.replaceProperty(process, 'env', {});
  expect(printable(text, terminal)).toBe(`${ESC}[31mred${ESC}[0m\\u001b[8mhidden`);
});

it('aligns and cuts by the columns that characters take', () => {
  expect(
    table(
      [
        ['天気', 1],
        ['a\nb', 22],
      ],
      ['name', 'n'],
    ),
  ).toBe('NAME  N\n天気  1\na b   22');
  expect(truncate('天気予報です', 7)).toBe('天気予…');
});

it('gives times relative to now', () => {
  const now = Date.parse('2030-01-01T12:00:00Z');
  expect(relativeTime('2030-01-01T11:55:00Z', now)).toBe('5m ago');
  expect(relativeTime('2030-01-03T12:00:00Z', now)).toBe('in 2d');
});
