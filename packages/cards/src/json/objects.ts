import type { JsonObject } from '@waypost/model';
import canonicalize from 'canonicalize';

/** RFC 8785 form. */
export function canonical(value: unknown): string {
  return canonicalize(value) ?? 'null';
}

/** Leaves out undefined members, so that spreading the result overrides nothing with them. */
export function compact<T extends object>(object: T): T {
  const kept: Partial<T> = {};
  for (const key in object) if (object[key] !== undefined) kept[key] = object[key];
  return kept as T;
}

export function without(object: JsonObject, ...names: string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));
}

export function unique<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

export function uniqueBy<T>(items: readonly T[], key: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(key(item)).size);
}

export function groupBy<T>(
  items: readonly T[],
  key: (item: T) => string,
): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const name = key(item);
    if (!groups.get(name)?.push(item)) groups.set(name, [item]);
  }
  return groups;
}

/** Remembers what `read` gives for each object or list, for those that many references lead to. */
export function oncePerObject<T>(read: (value: unknown) => T): (value: unknown) => T {
  const results = new Map<object, T>();
  return (value) => {
    if (typeof value !== 'object' || value === null) return read(value);
    if (!results.has(value)) results.set(value, read(value));
    return results.get(value) as T;
  };
}

export function nonEmpty<T>(items: T[] | undefined): T[] | undefined {
  return items?.length ? items : undefined;
}

/** Cuts text to `length` characters, never inside a surrogate pair. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = Array.from(text.slice(0, 2 * length + 1));
  if (characters.length <= length) return text;
  const kept = characters.slice(0, length - 1).join('');
  const space = kept.lastIndexOf(' ');
  return `${space > kept.length * 0.7 ? kept.slice(0, space) : kept}…`;
}

/** Replaces NUL and lone surrogates, which PostgreSQL refuses. */
export function storableText(text: string): string {
  return text.isWellFormed() && !text.includes('\0')
    ? text
    : text.toWellFormed().replaceAll('\0', '\ufffd');
}
