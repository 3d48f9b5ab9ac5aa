import { createHash } from 'node:crypto';
import { needKey } from '@waypost/model';

/** To keep in place of a `needKey`, which normalising can make 18 times as long as the need. */
export function needDigest(need: string): string {
  return createHash('sha256').update(needKey(need)).digest('base64url');
}
