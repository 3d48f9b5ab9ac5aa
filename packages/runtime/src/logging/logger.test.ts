import { createLogger } from './logger';

function logged(options, ...args) {
  let text = '';
  const logger: any = createLogger({ ...options, output: { write: (line) => (text += line) } });
  logger.error(...args);
  return text;
}

it('writes one line of JSON', () => {
  expect(JSON.parse(logged({}, { jobId: '7' }, 'Failed'))).toEqual({
    level: 'error',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    jobId: '7',
    msg: 'Failed',
  });
});

it.each([
  ['a header', { request: { headers: { 'X-Anything': 'hunter2' } } }],
  ['a member, however deep', { a: [{ b: { clientSecret: 'x"hunter2\\' } }] }],
  ["a URL's user", { url: 'postgres://me:p@hunter2@db/waypost' }],
  ["a URL's query", { url: 'https://example.com/?a=1&access_token=hunter2' }],
  ['an error', { err: new Error('Refused', { cause: new Error('redis://:hunter2@cache') }) }],
  ['any text, when it is a known one', { note: 'it was "known"hunter2' }],
])('hides a secret in %s', (_, fields) => {
  const line = logged({ secrets: ['"known"hunter2'] }, fields, 'Failed');
  expect(line).not.toContain('hunter2');
  expect(line).toContain('[redacted]');
  expect(JSON.parse(line).msg).toBe('Failed');
});

it.each(['says "token":"x" here', 'ends in token', 'https://example.com/?token=', 'a://b\\@c'])(
  'keeps the line valid when a text %j looks like a secret',
  (text) => {
    const line = logged({ secrets: ['level":"error'] }, { text, [text]: 1, next: 'kept' }, text);
    expect(JSON.parse(line)).toMatchObject({ level: 'error', next: 'kept' });
  },
);

it.each(['json', 'text'])('escapes terminal controls and line breaks, as %s', (format) => {
  const hostile = 'a\nb\r\u001b[2J\u009b\u202e';
  const line = logged({ format }, { [hostile]: hostile, nested: { hostile } }, hostile);
  expect(line).toMatch(/^[ -~]+\n$/);
});

it('is readable as text, with the stack of an error', () => {
  const text = logged({ format: 'text' }, { err: new Error('No route'), ms: 12 }, 'Failed');
  expect(text).toMatch(/^\d\d:\d\d:\d\d error Failed ms=12 error="No route"\n {4}at /);
});
