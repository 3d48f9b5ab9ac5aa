import { z } from 'zod';
import './index';

it.each([
  [z.string().min(1), '', 'This cannot be empty'],
  [z.string().max(2), 'abc', 'Expected at most 2 characters'],
  [z.array(z.string()).min(2), [], 'Expected at least 2 items'],
  [z.int().max(1000), 1001, 'Expected at most 1,000'],
  [z.number().positive(), 0, 'Expected more than 0'],
  [z.string(), undefined, 'Required'],
  [z.array(z.string()), 'a', 'Expected a list'],
  [z.enum(['a', 'b']), 'c', 'Expected one of a, b'],
  [z.strictObject({}), { nmae: 1 }, 'Unknown key: "nmae"'],
  [z.record(z.string().min(1), z.int()), { '': 1 }, 'This cannot be empty'],
  [z.string().min(1, 'Name it'), '', 'Name it'],
])('words fault %# plainly', (schema, input, message) => {
  expect(schema.safeParse(input).error.issues[0].message).toBe(message);
});
