import { z } from 'zod';

// A backup is a gzip stream, not JSON, so its two routes are not among the operations.
export const BACKUP_PATH = '/backup';
export const RESTORE_PATH = '/restore';
export const BACKUP_TYPE = 'application/gzip';

export const restoreQuerySchema = z.object({
  replace: z.boolean().default(false).describe('Also when the server holds data of its own'),
});

export const restoredSchema = z.object({
  sources: z.number(),
  services: z.number(),
  /** Credentials and webhook secrets that were encrypted with another `WAYPOST_SECRET_KEY`. */
  unreadableSecrets: z.number(),
});
export type Restored = z.infer<typeof restoredSchema>;
