import type { PassageVectors } from '../indexing/passage-vectors';
import { passagesOf } from '../indexing/passages';
import type { IndexedService } from '../indexing/indexed-service';
import type { NeedEmbedding } from '../indexing/vectors';
import type { LessonEffects, NoMatchLesson } from '../lessons/lesson-effects';
import { blend } from './lexical';
import type { LexicalScores } from './lexical';
import type { ParsedNeed } from './need';
import { LESSONS, VERB_ONLY } from './parameters';
import type { Weights } from './parameters';
import { thresholdsFor, weightsFor } from './relevance';
import type { Mode } from './relevance';
import { traitsOf } from './traits';

/** The model knows no product names or jargon, so words that match well enough count without it. */
const WORDS_ALONE = 0.65;
const SECONDARY_WEIGHT = 0.7;
/** The most evidence, as a share of the threshold, that is left to what a lesson rules out for this very need. */
const RULED_OUT = 0.7;

/** What else is known of one passage, for the certainty of a match and for its explanation. */
export interface PassageNotes {
  /** Of the need's words it has only the verb. */
  verbOnly?: boolean;
  /** How far its lessons raised its cosine. */
  lessonMeaning?: number;
  /** From 0 to 1, how far the words of its closest lesson are the need's. */
  lessonWords?: number;
  /** The closest no-match lesson that applies to it. */
  noMatch?: NoMatchLesson;
  /** That lesson lowered its evidence. */
  lowered?: boolean;
  /** This very need was taught to get it. */
  taught?: boolean;
}

/** How one service matches a need. */
export interface Match {
  service: IndexedService;
  mode: Mode;
  /** Its evidence as a multiple of `threshold`. */
  strength: number;
  threshold: number;
  /** Each passage's evidence, to compare with the others'. */
  passages: number[];
  /** Whether the need is each passage's name. */
  named: boolean[];
  notes: PassageNotes[];
  cosines?: number[];
}

/** What a passage has of the need, its lessons included. */
interface Signals {
  /** Absent without vectors. */
  meaning?: number;
  words: number;
  serviceWords: number;
}

function placeOfLargest(values: number[]): number {
  return values.reduce((best, value, at) => (value > values[best]! ? at : best), 0);
}

function closestPhrase(vectors: PassageVectors, row: number, embedding: NeedEmbedding): number {
  const phrases = embedding.phrases.length > 0 ? embedding.phrases : [embedding.whole];
  return Math.max(...phrases.map((phrase) => vectors.cosine(row, phrase)));
}

function lessonNotes(
  lessons: LessonEffects,
  service: IndexedService,
  at: number,
  ownCosine = 1,
): PassageNotes {
  const taught = lessons.taught?.service === service && lessons.taught.passages.includes(at);
  const { cosine = -1, overlap = 0 } = lessons.of(service).get(at) ?? {};
  return {
    taught,
    lessonMeaning: Math.max(0, cosine - ownCosine),
    lessonWords: overlap,
    noMatch: taught ? undefined : lessons.noMatchFor(service, at),
  };
}

/** The share of its evidence that each passage keeps. */
function sharesOf(service: IndexedService, mode: Mode, notes: PassageNotes[]): number[] {
  const passages = notes.some(({ verbOnly }) => verbOnly) ? passagesOf(service.record) : [];
  return notes.map(({ verbOnly }, at) => {
    const capability = verbOnly ? passages[at]!.capability : undefined;
    const namesAnotherObject = capability && traitsOf(capability).nameTerms.length > 1;
    return (
      (service.secondary[at] ? SECONDARY_WEIGHT : 1) * (namesAnotherObject ? VERB_ONLY[mode] : 1)
    );
  });
}

/** A passage loses evidence as far as a no-match lesson is closer to the need than it is itself. */
function afterNoMatch(
  evidence: number,
  { noMatch, lessonWords = 0 }: PassageNotes,
  { meaning }: Signals,
  threshold: number,
): number {
  if (!noMatch) return evidence;
  const loss =
    meaning !== undefined && noMatch.cosine !== undefined
      ? LESSONS.noMatch.hybrid * (noMatch.cosine - meaning + LESSONS.noMatchMargin)
      : LESSONS.noMatch.lexical * (noMatch.overlap ** 2 - lessonWords ** 2) * evidence;
  const left = Math.max(0, evidence - Math.max(0, loss));
  return noMatch.isExact ? Math.min(left, RULED_OUT * threshold) : left;
}

/** Scores a service in full for one need: each passage by its words, its meaning and its lessons. */
export class Scorer {
  readonly thresholds: Record<Mode, number>;
  private readonly weights: Weights;

  constructor(
    need: ParsedNeed,
    private readonly embedding: NeedEmbedding | undefined,
    private readonly lexical: LexicalScores,
    private readonly namedPassages: ReadonlySet<number>,
    passageCount: number,
  ) {
    this.thresholds = thresholdsFor(passageCount, need.terms.length);
    this.weights = weightsFor(need.terms.length);
  }

  /** A rough strength, from a service's best cosine and its words. A cosine below 0 stands for no vectors. */
  estimate(cosine: number, words: number): number {
    if (cosine < 0) return words / this.thresholds.lexical;
    const { weights } = this;
    const evidence = cosine + (weights.words + weights.serviceWords) * words;
    return Math.max(evidence, this.wordsAlone(words)) / this.thresholds.hybrid;
  }

  match(service: IndexedService, lessons?: LessonEffects): Match {
    const { embedding } = this;
    // A service that is not embedded yet is scored by its words, on the same scale.
    const vectors = embedding && service.vectors;
    const mode = vectors ? 'hybrid' : 'lexical';
    const threshold = this.thresholds[mode];
    const found = this.lexical.evidence(service);
    const cosines = vectors && found.passages.map((_, at) => vectors.cosine(at, embedding.whole));
    const notes = found.verbOnly.map((verbOnly, at): PassageNotes => ({
      verbOnly,
      ...(lessons && lessonNotes(lessons, service, at, cosines?.[at])),
    }));
    const signals = notes.map(({ lessonMeaning = 0, lessonWords = 0 }, at): Signals => {
      const taughtWords = LESSONS.words * lessonWords ** 2;
      return {
        meaning: cosines && Math.max(0, cosines[at]! + lessonMeaning),
        words: found.passages[at]! + taughtWords,
        serviceWords: found.whole + taughtWords,
      };
    });

    const plain = signals.map((one, at) => this.passageEvidence(one, notes[at]!));
    const shares = sharesOf(service, mode, notes);
    const passages = plain.map((evidence, at) =>
      afterNoMatch(evidence * shares[at]!, notes[at]!, signals[at]!, threshold),
    );
    for (const [at, note] of notes.entries())
      note.lowered = passages[at]! < plain[at]! * shares[at]!;

    const best = placeOfLargest(passages);
    const { words, serviceWords } = signals[best]!;
    const phrase = vectors && this.weights.phrase > 0 ? closestPhrase(vectors, best, embedding) : 0;
    const evidence = vectors
      ? this.serviceEvidence(signals[best]!, phrase, notes[best]!)
      : blend(serviceWords, words);
    const kept = plain[best]! > 0 ? passages[best]! / plain[best]! : 1;
    const most = notes[best]!.noMatch?.isExact ? RULED_OUT : Infinity;
    const strength = Math.min((evidence * kept) / threshold, most);
    const named = service.passages.map(
      (passage, at) => this.namedPassages.has(passage) && !notes[at]!.noMatch?.isExact,
    );
    return { service, mode, strength, threshold, passages, named, notes, cosines };
  }

  /** To choose among one service's passages. */
  private passageEvidence({ meaning, words }: Signals, { verbOnly }: PassageNotes): number {
    if (meaning === undefined) return words;
    return Math.max(meaning + this.weights.words * words, verbOnly ? 0 : this.wordsAlone(words));
  }

  /** To compare services, each by its best passage. */
  private serviceEvidence(
    { meaning = 0, words, serviceWords }: Signals,
    phrase: number,
    { verbOnly, lessonMeaning = 0 }: PassageNotes,
  ): number {
    const { weights } = this;
    const evidence =
      weights.meaning * meaning +
      weights.phrase * Math.max(0, phrase + lessonMeaning) +
      weights.words * words +
      weights.serviceWords * serviceWords;
    return Math.max(evidence, verbOnly ? 0 : this.wordsAlone(blend(serviceWords, words)));
  }

  /** Enough to pass the cutoff, but not to outrank what the model agrees with. */
  private wordsAlone(words: number): number {
    const alone = (WORDS_ALONE * words) / this.thresholds.lexical;
    return this.thresholds.hybrid * Math.min(alone, 0.9 + alone / 10);
  }
}
