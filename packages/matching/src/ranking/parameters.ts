// Fitted on the even queries of the benchmark's sets. docs/routing.md says how.

/** A need of up to `short` terms takes the short weights, one of `long` or more the long ones, and others a mix. */
export const NEED_TERMS = { short: 4, long: 14 };

/**
 * What each signal adds to a passage's evidence when there is a model. The vector of a short need
 * says what it means. That of a long one averages many things, so its closest phrase and the words
 * of the whole service count for more.
 */
export const WEIGHTS = {
  short: { meaning: 1, phrase: 0, words: 0.11, serviceWords: 0 },
  long: { meaning: 0.36, phrase: 0.64, words: 0.05, serviceWords: 0.24 },
};
export type Weights = (typeof WEIGHTS)['short'];

/** The evidence that scores 0.5 in a small catalog, and how much more a larger one asks. */
export const THRESHOLDS = {
  lexical: { short: 0.62, long: 0.62, perTenfold: 0.33, mostTenfolds: 6, steepness: 3.5 },
  hybrid: { short: 0.27, long: 0.335, perTenfold: 0.255, mostTenfolds: 3, steepness: 5 },
};

/** What is left of a passage's evidence when it shares only the need's verb, and names another object. */
export const VERB_ONLY = { lexical: 0.75, hybrid: 0.8 };

/** The share of its lead over the next five that may lift the best guess to the cutoff, as an unsure match. */
export const STANDING_OUT = 0.5;

export const LESSONS = {
  /** A taught passage's vector is the mean of its lessons' and its own, which counts this many times. */
  ownVector: 1,
  /** The evidence in words of a lesson that has exactly the need's terms. */
  words: 3,
  /** How much evidence a passage loses for being further from the need than a no-match lesson is. */
  noMatch: { lexical: 1.5, hybrid: 1 },
  /** By how much it must be closer than that lesson to lose none. */
  noMatchMargin: 0.05,
};

/**
 * A logistic regression: the sum of these weights times their features is the log-odds that a match
 * is right. `routing/certainty.ts` defines the features.
 */
export const CERTAINTY = {
  lexical: {
    bias: -0.7,
    meaning: 0,
    lead: 1.8,
    leadOverFive: 0,
    verbOnly: -3.4,
    verbConflict: -1.5,
    lessonMeaning: 0,
    noMatchMeaning: 0,
    noMatchWords: -7.1,
  },
  hybrid: {
    bias: -1.9,
    meaning: 3.8,
    lead: 4.1,
    leadOverFive: 1.3,
    verbOnly: -1.6,
    // Too rare in the sets to be fitted.
    verbConflict: -1.5,
    lessonMeaning: 3.7,
    noMatchMeaning: -11.6,
    noMatchWords: -1.2,
  },
};

/** The least probability that is `sure`, by what a wrong call would do. These are chosen, not fitted. */
export const SURE = { reads: 0.66, writes: 0.7, destroys: 0.8 };

/** Two capabilities of different services do the same job when their vectors, or their terms, agree this well. */
export const SAME_JOB = { cosine: 0.8, terms: 0.7 };
