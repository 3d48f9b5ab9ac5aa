import { z } from 'zod';

/** From low to high. */
export const trustSchema = z.enum(['relisted', 'unverified', 'domain', 'signed']);
export type Trust = z.infer<typeof trustSchema>;

/** What a listing earns by itself. Whether it is `relisted` depends on who is looking. */
export type OwnTrust = Exclude<Trust, 'relisted'>;

export function trustRank(trust: Trust): number {
  return trustSchema.options.indexOf(trust);
}

export interface Contender {
  id: string;
  sourceId: string;
  hosted: boolean;
  trust: Trust;
  createdAt: string;
}

/**
 * The source that speaks for an identifier: hosted, then signed, then domain, then the oldest.
 * Pass every listing of it that the caller may see; those of other sources are `relisted`.
 */
export function winningSource(listings: readonly Contender[]): string | undefined {
  let best = listings[0];
  for (const listing of listings) {
    if (best && listing !== best && precedence(listing, best) < 0) best = listing;
  }
  return best?.sourceId;
}

function precedence(a: Contender, b: Contender): number {
  return (
    Number(b.hosted) - Number(a.hosted) ||
    trustRank(b.trust) - trustRank(a.trust) ||
    (a.createdAt === b.createdAt ? 0 : Date.parse(a.createdAt) - Date.parse(b.createdAt)) ||
    (a.id < b.id ? -1 : 1)
  );
}
