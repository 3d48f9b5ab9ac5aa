import { jsonPointer } from '@waypost/model';
import { z } from 'zod';
import { invalidInput } from './http-error';

/** The input as its schema reads it, or a 400 that names each fault. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw invalidInput(parsed.error.issues.flatMap((issue) => faultsOf(issue, [])));
}

/** The same for a path or a query, which contain only text: numbers and booleans are read from it. */
export function parseUrlInput<Schema extends z.ZodObject>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const entries = Object.entries(input as Record<string, unknown>).map(([key, value]) => [
    key,
    typeof value === 'string' ? typedValue(schema.shape[key], value) : value,
  ]);
  return parseInput(schema, Object.fromEntries(entries));
}

function typedValue(schema: unknown, text: string): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return typedValue(schema.unwrap(), text);
  if (schema instanceof z.ZodNumber && /^-?\d+$/.test(text)) return Number(text);
  if (schema instanceof z.ZodBoolean && /^(?:true|false)$/.test(text)) return text === 'true';
  return text;
}

function faultsOf(
  issue: z.core.$ZodIssue,
  parent: PropertyKey[],
): { path: string; message: string }[] {
  const path = [...parent, ...issue.path];
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) {
    return [{ path: jsonPointer(path), message: issue.message }];
  }
  // "Invalid input" helps nobody: report the branch that came closest.
  const [closest = []] = issue.errors.toSorted((a, b) => distance(a) - distance(b));
  return closest.flatMap((inner) => faultsOf(inner, path));
}

function distance(issues: z.core.$ZodIssue[]): number {
  const wrongShape = issues.some(
    ({ code, path }) =>
      path.length === 0 && (code === 'invalid_type' || code === 'unrecognized_keys'),
  );
  return issues.length + (wrongShape ? 1000 : 0);
}
