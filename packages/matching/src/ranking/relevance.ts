/** A score at or above this is relevant, whatever the ranking and the catalog's size. */
export const RELEVANCE_CUTOFF = 0.5;

/** Below this a match is chance, and is not even shown as near. */
export const NEAR_CUTOFF = 0.001;

/** The evidence that scores 0.5 in a small catalog, and how much more a larger one asks. */
const THRESHOLDS = {
  lexical: { least: 0.62, perTenfold: 0.33, mostTenfolds: 6, steepness: 3.5 },
  hybrid: { least: 0.335, perTenfold: 0.255, mostTenfolds: 3, steepness: 5 },
};

export type Mode = keyof typeof THRESHOLDS;

/** In passages: about ten services. */
const SMALL_CATALOG = 25;
/** Past this, a catalog holds something on most subjects, and a higher threshold would only refuse true needs. */
const LARGE_CATALOG = 8000;
/** From this many terms on, a need gets the full rise of the threshold. */
const LONG_NEED = 5;

/** Each tenfold growth adds less than the last, since a larger catalog repeats more of its own text. */
function riseOf(mode: Mode, passageCount: number): number {
  const { perTenfold, mostTenfolds } = THRESHOLDS[mode];
  const tenfolds = Math.log10(Math.max(1, Math.min(LARGE_CATALOG, passageCount) / SMALL_CATALOG));
  return (perTenfold * tenfolds) / (1 + tenfolds / mostTenfolds);
}

/**
 * In a larger catalog the best chance match is better, so the thresholds rise.
 * They rise less for a short need, which has fewer words to match by chance.
 */
export function thresholdsFor(passageCount: number, termCount: number): Record<Mode, number> {
  const lengthFactor = Math.min(1, Math.max(0, termCount - 1) / (LONG_NEED - 1));
  return {
    lexical: THRESHOLDS.lexical.least + riseOf('lexical', passageCount) * lengthFactor,
    hybrid: THRESHOLDS.hybrid.least + (riseOf('hybrid', passageCount) * (1 + lengthFactor)) / 2,
  };
}

/** What stays free above the scores that evidence can reach, for exact names. */
const NAMED_BAND = 0.02;
const UNNAMED_TOP = 1 - 2 * NAMED_BAND;

/** From evidence as a multiple of the threshold to a score from 0 to 1. */
export function scoreOf(mode: Mode, strength: number, named?: 'service' | 'capability'): number {
  const odds = Math.max(0, strength) ** THRESHOLDS[mode].steepness;
  const share = odds / (odds + UNNAMED_TOP / RELEVANCE_CUTOFF - 1);
  if (!named) return UNNAMED_TOP * share;
  return UNNAMED_TOP + NAMED_BAND * (share + (named === 'service' ? 1 : 0));
}

export function rounded(score: number): number {
  return Math.floor(score * 10_000) / 10_000;
}
