import { createHash } from 'node:crypto';

/** Names a text among the stored embeddings. */
export function textHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}
