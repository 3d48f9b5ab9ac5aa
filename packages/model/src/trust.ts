import { z } from 'zod';

/** From low to high. */
export const trustSchema = z.enum(['relisted', 'unverified', 'domain', 'signed']);
export type Trust = z.infer<typeof trustSchema>;

/** What a listing earns by itself. Whether it is `relisted` depends on who is looking. */
export type OwnTrust = Exclude<Trust, 'relisted'>;

export function trustRank(trust: Trust): number {
  return trustSchema.options.indexOf(trust);
}
