/** A score at or above this is relevant, whatever the ranking and the catalog's size. */
export const RELEVANCE_CUTOFF = 0.5;

/** Below this a match is chance, and is not even shown as near. */
export const NEAR_CUTOFF = 0.001;

/** The evidence that scores 0.5 in a small catalog, and how much more a larger one asks. */
const BARS = {
  lexical: { least: 0.62, perTenfold: 0.33, mostTenfolds: 6, steepness: 3.5 },
  hybrid: { least: 0.335, perTenfold: 0.255, mostTenfolds: 3, steepness: 5 },
};

export type Mode = keyof typeof BARS;

/** In passages: about ten services. */
const SMALL_CATALOG = 25;
/** Past this, a catalog holds something on most subjects, and a higher bar would only refuse true needs. */
const LARGE_CATALOG = 8000;
/** A need of this many terms gives chance its full play. */
const LONG_NEED = 5;

/** Each tenfold adds less than the last, as ever more of its text has been seen before. */
function riseOf(mode: Mode, passageCount: number): number {
  const { perTenfold, mostTenfolds } = BARS[mode];
  const tenfolds = Math.log10(Math.max(1, Math.min(LARGE_CATALOG, passageCount) / SMALL_CATALOG));
  return (perTenfold * tenfolds) / (1 + tenfolds / mostTenfolds);
}

/**
 * The more passages there are, the better the best of them matches by chance, so the bars rise.
 * Words match by chance only where there are others to miss: a need of one word is found or is not.
 */
export function barsFor(passageCount: number, termCount: number): Record<Mode, number> {
  const play = Math.min(1, Math.max(0, termCount - 1) / (LONG_NEED - 1));
  return {
    lexical: BARS.lexical.least + riseOf('lexical', passageCount) * play,
    hybrid: BARS.hybrid.least + (riseOf('hybrid', passageCount) * (1 + play)) / 2,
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
