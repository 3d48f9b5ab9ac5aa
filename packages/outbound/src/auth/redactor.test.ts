import { Redactor } from './redactor';

it.each([
  ['Bearer HRSECRET123', 'Invalid: Bearer HRSECRET123.', 'Invalid: Bearer [redacted].'],
  ['Bearer HRSECRET123', 'HRSECRET1…', '[redacted]…'],
  ['a=first-value; b=second-value', 'No second-value', 'No [redacted]'],
  ['k/e+y=1', '/login?key=k%2Fe%2By%3D1', '/login?key=[redacted]'],
  [`Basic ${btoa('ann:hunter2')}`, 'hunter2 is not hunter3', '[redacted] is not hunter3'],
  ['1', 'HTTP 401', 'HTTP 401'],
])('removes %j from %j', (credential, message, expected) => {
  const redactor = new Redactor();
  redactor.add(credential);
  expect(redactor.report({ steps: [{ problems: [{ message }] }] })).toEqual({
    steps: [{ problems: [{ message: expected }] }],
  });
});
