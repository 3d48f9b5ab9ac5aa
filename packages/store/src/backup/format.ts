import { z } from 'zod';

/**
 * A backup is lines of JSON: a header, then for each table a line that names its columns and a
 * line for each row, then a trailer. Values are in PostgreSQL's text form, so any type survives.
 */
export const headerSchema = z.object({
  format: z.literal('waypost-backup'),
  /** The number of the last migration of the store that wrote it. */
  schema: z.int().positive(),
  createdAt: z.string(),
});

export const lineSchema = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()).min(1) }),
  /** `digest` covers every line before it; `sealed` is the digest again, under the secret key. */
  z.object({ digest: z.string(), sealed: z.string() }),
]);

export class BadBackupError extends Error {
  override readonly name = 'BadBackupError';
}
