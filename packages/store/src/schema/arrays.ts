import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import pg from 'pg';

type Element = string | Uint8Array | null;

const HEADER_BYTES = 20;
const LENGTH_BYTES = 4;

/** A `text[]` parameter for long texts. As text, both sides would escape each quote of a JSON document. */
export function textArray(values: readonly (string | null)[]): RawBuilder<string[]> {
  // The connection does this to text parameters, and cannot see into a binary one.
  const storable = values.map((value) => value?.replaceAll('\0', '\uFFFD') ?? null);
  return sql`${binaryArray(pg.types.builtins.TEXT, storable)}::text[]`;
}

/** A `bytea[]` parameter. As text, it would be sent in hex. */
export function bytesArray(values: readonly Uint8Array[]): RawBuilder<Uint8Array[]> {
  return sql`${binaryArray(pg.types.builtins.BYTEA, values)}::bytea[]`;
}

/** PostgreSQL's binary form of an array (`array_recv`). `pg` sends a Buffer as a binary parameter. */
function binaryArray(elementType: number, values: readonly Element[]): Buffer {
  const lengths = values.map((value) => (value === null ? -1 : Buffer.byteLength(value)));
  const buffer = Buffer.allocUnsafe(
    lengths.reduce((sum, length) => sum + LENGTH_BYTES + Math.max(length, 0), HEADER_BYTES),
  );
  const [dimensions, hasNull, firstIndex] = [1, Number(values.includes(null)), 1];
  let at = 0;
  for (const field of [dimensions, hasNull, elementType, values.length, firstIndex])
    at = buffer.writeInt32BE(field, at);
  for (const [place, value] of values.entries()) {
    const length = lengths[place] as number;
    at = buffer.writeInt32BE(length, at);
    if (value === null) continue;
    if (typeof value === 'string') buffer.write(value, at);
    else buffer.set(value, at);
    at += length;
  }
  return buffer;
}
