import type { PassageVectors } from '../indexing/passage-vectors';
import { documentOf } from '../indexing/postings';
import type { IndexedService } from '../indexing/indexed-service';
import type { TextIndex } from '../indexing/text-index';
import type { NeedEmbedding } from '../indexing/vectors';
import type { View } from '../indexing/view';
import { descending } from './descending';
import { blend, LexicalScores } from './lexical';
import { parseNeed } from './need';
import type { Need, ParsedNeed } from './need';
import { thresholdsFor, scoreOf } from './relevance';
import type { Mode } from './relevance';

/** What words are worth beside the cosine of two embeddings. */
const LEXICAL_WEIGHT = 0.25;
/** The model knows no product names or jargon, so words that match well enough stand without it. */
const WORDS_ALONE = 0.65;
/** How far meaning is scored by the need's closest phrase, and not by all of it. */
const PHRASE_SHARE = 0.4;
const SECONDARY_WEIGHT = 0.7;
/** Estimates are sorted in steps of this share of the threshold. The upper half is for what the need names. */
const STEP = 1 / 400;
const HALF_LEVELS = 4096;

/** How one service matches a need. */
export interface Match {
  service: IndexedService;
  mode: Mode;
  /** Its evidence as a multiple of the threshold. */
  strength: number;
  /** Each passage's evidence, to compare with the others'. */
  passages: number[];
  /** Whether the need is each passage's name. */
  named: boolean[];
  cosines?: number[];
}

function placeOfLargest(values: number[]): number {
  return values.reduce((best, value, at) => (value > values[best]! ? at : best), 0);
}

function closeness(
  vectors: PassageVectors,
  row: number,
  { whole, phrases }: NeedEmbedding,
): number {
  const overall = vectors.cosine(row, whole);
  if (phrases.length === 0) return overall;
  const closest = Math.max(...phrases.map((phrase) => vectors.cosine(row, phrase)));
  return (1 - PHRASE_SHARE) * overall + PHRASE_SHARE * closest;
}

/** Ranks for one need in two steps: a cheap estimate of every service, then a full score for a few. */
export class Ranker {
  readonly need: ParsedNeed;
  private readonly embedding?: NeedEmbedding;
  private readonly lexical: LexicalScores;
  private readonly thresholds: Record<Mode, number>;
  private readonly namedPassages: Set<number>;
  private readonly isOurs: boolean;
  private readonly levels: Uint16Array;
  /** By level, the lexical scores and then the hybrid ones. 0 until one is asked for. */
  private roughScores?: Float64Array;

  constructor(
    need: Need,
    private readonly text: TextIndex,
    private readonly view: View,
  ) {
    this.need = parseNeed(need.text, text, view);
    this.embedding = need.embedding;
    this.isOurs = need.isOurs ?? false;
    this.lexical = new LexicalScores(this.need, text, view);
    this.thresholds = thresholdsFor(view.passageCount, this.need.terms.length);
    const named = text.passages.of(this.need.name).map(documentOf);
    this.namedPassages = new Set(named.filter((passage) => text.owners[passage] !== -1));
    this.levels = this.estimatedLevels();
  }

  /** The places in the view of the services that show any evidence, the best estimate first. */
  shortlist(): Uint32Array {
    const places = descending(this.levels, 2 * HALF_LEVELS);
    if (!this.isOurs) return places;
    // Whatever an outsider calls itself, it is no answer to one of our identifiers.
    return places.filter((place) => {
      const { record, localName } = this.view.services[place]!;
      return record.hosted || localName;
    });
  }

  /** The hosted part of the shortlist, so that no number of outside services pushes it off. */
  hostedShortlist(): number[] {
    const { levels } = this;
    return this.view.hosted.filter((at) => levels[at]! > 0).sort((a, b) => levels[b]! - levels[a]!);
  }

  /** The evidence of the service at a place in the view, as a multiple of the threshold. */
  estimate(place: number): number {
    return this.levels[place]! * STEP;
  }

  /** The score that an estimate stands for, without scoring it in full. */
  roughScore(place: number): number {
    const isHybrid = this.embedding && this.text.embedded[this.view.serviceDocs[place]!];
    const scores = (this.roughScores ??= new Float64Array(4 * HALF_LEVELS));
    const at = this.levels[place]! + (isHybrid ? 2 * HALF_LEVELS : 0);
    return (scores[at] ||= scoreOf(isHybrid ? 'hybrid' : 'lexical', this.estimate(place)));
  }

  match(service: IndexedService): Match {
    const { embedding } = this;
    const { vectors } = service;
    const words = this.lexical.evidence(service);
    const named = service.passages.map((passage) => this.namedPassages.has(passage));
    const worth = (at: number): number => (service.secondary[at] ? SECONDARY_WEIGHT : 1);

    // A service that is not embedded yet is scored by its words, on the same scale.
    if (!embedding || !vectors) {
      const passages = words.passages.map((value, at) => value * worth(at));
      const strength =
        blend(words.whole, passages[placeOfLargest(passages)]!) / this.thresholds.lexical;
      return { service, mode: 'lexical', strength, passages, named };
    }

    const cosines = words.passages.map((_, at) => vectors.cosine(at, embedding.whole));
    const passages = cosines.map(
      (cosine, at) => this.fused(cosine, words.passages[at]!) * worth(at),
    );
    const best = placeOfLargest(passages);
    const evidence = blend(
      this.fused(closeness(vectors, vectors.centroid, embedding), words.whole),
      this.fused(closeness(vectors, best, embedding), words.passages[best]!) * worth(best),
    );
    return {
      service,
      mode: 'hybrid',
      strength: evidence / this.thresholds.hybrid,
      passages,
      named,
      cosines,
    };
  }

  /** In the order of the view's services. */
  private estimatedLevels(): Uint16Array {
    const { text, embedding } = this;
    const { serviceDocs } = this.view;
    const { lexical, hybrid } = this.thresholds;
    const words = this.lexical.estimates();
    const cosines = embedding && text.signs.nearest(embedding.whole, words.length);
    const named = new Uint8Array(words.length);
    for (const passage of this.namedPassages) named[text.owners[passage]!] = 1;

    const levels = new Uint16Array(serviceDocs.length);
    for (let at = 0; at < serviceDocs.length; at++) {
      const whole = serviceDocs[at]!;
      const cosine = cosines ? cosines[whole]! : -1;
      const estimate =
        cosine < 0 ? words[whole]! / lexical : this.fused(cosine, words[whole]!) / hybrid;
      // Among those that the need names, the estimate still decides.
      levels[at] =
        Math.min(HALF_LEVELS - 1, Math.ceil(estimate / STEP)) + named[whole]! * HALF_LEVELS;
    }
    return levels;
  }

  private fused(cosine: number, words: number): number {
    const alone = (WORDS_ALONE * words) / this.thresholds.lexical;
    // Enough to pass the cutoff, but not to outrank what the model agrees with.
    const floor = this.thresholds.hybrid * Math.min(alone, 0.9 + alone / 10);
    return Math.max(Math.max(0, cosine) + LEXICAL_WEIGHT * words, floor);
  }
}
