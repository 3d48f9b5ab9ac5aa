import { createHash } from 'node:crypto';
import { invalidInput } from '../../platform/http/http-error';

/** A token contains its offset and a hash of its query, so any replica can continue from it. */
function tokenAt(query: unknown, offset: number): string {
  const fingerprint = createHash('sha256').update(JSON.stringify(query)).digest('hex').slice(0, 12);
  return Buffer.from(`${offset}.${fingerprint}`).toString('base64url');
}

/** Undefined when nothing lies at the offset. */
export function pageTokenFor(query: unknown, offset: number, total: number): string | undefined {
  return offset < total ? tokenAt(query, offset) : undefined;
}

export function offsetOf(query: unknown, token: string | undefined): number {
  if (!token) return 0;
  const offset = /^\d{1,7}(?=\.)/.exec(Buffer.from(token, 'base64url').toString())?.[0];
  if (offset && tokenAt(query, Number(offset)) === token) return Number(offset);
  throw invalidInput([
    { path: '/pageToken', message: 'This token belongs to another query; start again without it' },
  ]);
}
