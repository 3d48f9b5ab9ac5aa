import { z } from 'zod';

export type JsonObject = Record<string, unknown>;

export const jsonObjectSchema = z.record(z.string(), z.unknown());

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Equality as JSON sees it: the order of members is free, and an undefined member is absent. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  const keys = definedKeys(a);
  return (
    keys.length === definedKeys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]))
  );
}

function definedKeys(object: JsonObject): string[] {
  return Object.keys(object).filter((key) => object[key] !== undefined);
}

const utf8 = new TextEncoder();

/** The size of a value as JSON in UTF-8. */
export function jsonBytes(value: unknown): number {
  return utf8.encode(JSON.stringify(value)).length;
}

/** JSON spends at most this much on one UTF-16 unit of text, or on one other value. */
const MOST_BYTES_PER_UNIT = 6;

/**
 * Whether a value's JSON would pass `maxBytes`. It stops counting there, since a value that contains
 * one long text in many places can be far larger as JSON than it is in memory.
 */
export function isLargerThan(value: unknown, maxBytes: number): boolean {
  let units = 0;
  for (const pending = [value]; pending.length > 0 && units <= maxBytes;) {
    const next = pending.pop();
    if (typeof next === 'string') units += next.length + 1;
    else if (typeof next === 'number') units += Math.ceil(String(next).length / 2);
    else units += 1;
    if (Array.isArray(next)) for (const item of next) pending.push(item);
    else if (isJsonObject(next)) {
      for (const key in next) if (next[key] !== undefined) pending.push(key, next[key]);
    }
  }
  return (
    units > maxBytes || (units * MOST_BYTES_PER_UNIT > maxBytes && jsonBytes(value) > maxBytes)
  );
}
