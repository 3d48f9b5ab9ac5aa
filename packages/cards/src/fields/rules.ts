import { z } from 'zod';

// Building blocks for a format's `rules`.

/** Far more than are shown. zod keeps every issue, and overflows the stack on a hundred thousand. */
const MAX_ISSUES = 2000;

/** Checks the items of a list or a map until it has enough issues. */
function eachOf(container: z.ZodType<object>, item: z.ZodType): z.ZodType {
  return container.check(({ value, issues }) => {
    for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      if (issues.length >= MAX_ISSUES) return;
      for (const issue of item.safeParse(member, { reportInput: true }).error?.issues ?? [])
        issues.push({ ...issue, path: [key, ...issue.path] } as z.core.$ZodRawIssue);
    }
  });
}

function arrayOf(item: z.ZodType): z.ZodType {
  return eachOf(z.array(z.unknown()), item);
}

export function mapOf(member: z.ZodType): z.ZodType {
  return eachOf(z.record(z.string(), z.unknown()), member);
}

export const text = z.string();
export const nonEmptyText = text.min(1, 'It may not be empty');
export const texts = arrayOf(text);
export const flag = z.boolean();
export const link = z.url('It must be a whole URL');
export const anyObject = z.looseObject({});
export const exactVersion = nonEmptyText.regex(
  /^(?![\^~<>=]|latest$|[\d.]*[x*](?:\.|$))/,
  'It must be one version, not a range',
);

/** An object in which each of `optional` may be absent. */
export function object(optional: z.ZodRawShape, required: z.ZodRawShape = {}): z.ZodType {
  return z.looseObject(optional).partial().extend(required);
}

export function listOf(optional: z.ZodRawShape, required?: z.ZodRawShape): z.ZodType {
  return arrayOf(object(optional, required));
}
