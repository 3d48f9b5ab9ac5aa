/** A score at or above this is relevant, whatever the ranking and the catalog's size. */
export const RELEVANCE_CUTOFF = 0.5;

/** Below this a match is chance, and is not even shown as near. */
export const NEAR_CUTOFF = 0.01;

/** The evidence that scores 0.5 among ten services, and how much more each tenfold asks. */
const BARS = {
  lexical: { amongTen: 0.62, perTenfold: 0.18, steepness: 3.5 },
  hybrid: { amongTen: 0.39, perTenfold: 0.11, steepness: 5 },
};

export type Mode = keyof typeof BARS;

/** A need of this many terms gives chance its full play. */
const LONG_NEED = 5;

/**
 * The more services there are, the better the best of them matches by chance, so the bars rise.
 * Words match by chance only where there are others to miss: a need of one word is found or is not.
 */
export function barsFor(serviceCount: number, termCount: number): Record<Mode, number> {
  const tenfolds = Math.log10(Math.max(1, serviceCount / 10));
  const play = Math.min(1, Math.max(0, termCount - 1) / (LONG_NEED - 1));
  return {
    lexical: BARS.lexical.amongTen + BARS.lexical.perTenfold * tenfolds * play,
    hybrid: BARS.hybrid.amongTen + BARS.hybrid.perTenfold * tenfolds,
  };
}

/** What stays free above the scores that evidence can reach, for exact names. */
const NAMED_BAND = 0.02;
const UNNAMED_TOP = 1 - 2 * NAMED_BAND;

/** From evidence as a multiple of the bar to a score from 0 to 1. */
export function scoreOf(mode: Mode, strength: number, named?: 'service' | 'capability'): number {
  const odds = Math.max(0, strength) ** BARS[mode].steepness;
  const share = odds / (odds + UNNAMED_TOP / RELEVANCE_CUTOFF - 1);
  if (!named) return UNNAMED_TOP * share;
  return UNNAMED_TOP + NAMED_BAND * (share + (named === 'service' ? 1 : 0));
}

export function rounded(score: number): number {
  return Math.floor(score * 10_000) / 10_000;
}
