import { hash as digest } from 'node:crypto';
import { ANYONE_SIGNED_IN } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';

export const NOW = sql<Date>`now()`;

/** Times come from the database's clock, which all workers share. */
export function fromNow(ms: number): RawBuilder<Date> {
  return sql<Date>`now() + ${ms}::float8 * interval '1 millisecond'`;
}

/** One parameter however long the list, and valid when it is empty. */
export function among(column: string, values: readonly string[]): RawBuilder<boolean> {
  return sql<boolean>`${sql.ref(column)} = any(${values}::text[])`;
}

/** The catalog's `maySee`, for a table with `owner`, `visibility` and `share`. */
export function visibleTo(caller: Caller, table: string): RawBuilder<boolean> {
  const unshared = visibleUnshared(caller, table);
  if (caller.role === 'admin' || caller.role === 'anonymous') return unshared;
  const teams = [ANYONE_SIGNED_IN, ...caller.teams];
  return sql<boolean>`(${unshared} or ${sql.ref(`${table}.share`)} && ${teams}::text[])`;
}

/** For sources, which have internal addresses: sharing a service does not share its source. */
export function visibleUnshared(caller: Caller, table: string): RawBuilder<boolean> {
  if (caller.role === 'admin') return sql<boolean>`true`;
  const owned = among(`${table}.owner`, caller.teams);
  return sql<boolean>`(${sql.ref(`${table}.visibility`)} = 'public' or coalesce(${owned}, false))`;
}

export function hash(text: string): string {
  return digest('sha256', text);
}

/** The same parts give the same id, in every run and on every replica. */
export function derivedId(prefix: string, ...parts: unknown[]): string {
  return `${prefix}_${hash(JSON.stringify(parts)).slice(0, 20)}`;
}

/** A hosted service's id is its name, which has no underscore. An external one's is derived. */
export function isHostedId(serviceId: string): boolean {
  return !serviceId.includes('_');
}

export function* batches<T>(items: readonly T[], size = 250): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
