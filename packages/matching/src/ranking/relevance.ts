import { NEED_TERMS, THRESHOLDS, WEIGHTS } from './parameters';
import type { Weights } from './parameters';

/** A score at or above this is relevant, whatever the ranking and the catalog's size. */
export const RELEVANCE_CUTOFF = 0.5;

/** Below this a match is chance, and is not even shown as near. */
export const NEAR_CUTOFF = 0.001;

export type Mode = keyof typeof THRESHOLDS;

/** In passages: about ten services. */
const SMALL_CATALOG = 25;
/** Past this, a catalog holds something on most subjects, and a higher threshold would only refuse true needs. */
const LARGE_CATALOG = 8000;
/** From this many terms on, a need gets the full rise of the threshold. */
const LONG_NEED = 5;

/** A value for a need of this many terms, between that for a short need and that for a long one. */
function byLength({ short, long }: { short: number; long: number }, termCount: number): number {
  const share = (termCount - NEED_TERMS.short) / (NEED_TERMS.long - NEED_TERMS.short);
  return short + (long - short) * Math.min(1, Math.max(0, share));
}

export function weightsFor(termCount: number): Weights {
  const weight = (signal: keyof Weights): number =>
    byLength({ short: WEIGHTS.short[signal], long: WEIGHTS.long[signal] }, termCount);
  return {
    meaning: weight('meaning'),
    phrase: weight('phrase'),
    words: weight('words'),
    serviceWords: weight('serviceWords'),
  };
}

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
    lexical:
      byLength(THRESHOLDS.lexical, termCount) + riseOf('lexical', passageCount) * lengthFactor,
    hybrid:
      byLength(THRESHOLDS.hybrid, termCount) +
      (riseOf('hybrid', passageCount) * (1 + lengthFactor)) / 2,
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
