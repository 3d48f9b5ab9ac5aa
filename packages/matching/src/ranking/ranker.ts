import { documentOf } from '../indexing/postings';
import type { IndexedService, TextIndex } from '../indexing/text-index';
import { signsOf } from '../indexing/vectors';
import type { View } from '../indexing/view';
import { blend, LexicalScores } from './lexical';
import type { Evidence } from './lexical';
import { parseNeed } from './need';
import type { Need, ParsedNeed } from './need';
import { barFor } from './relevance';
import type { Mode } from './relevance';

/** What words are worth beside the cosine of two embeddings. */
const LEXICAL_WEIGHT = 0.3;
const SECONDARY_WEIGHT = 0.7;
/** Sorts a service that the need names ahead of any other. */
const NAMED_STRENGTH = 1000;
const POSITIONS = 2 ** 24;

/** How one service matches a need. */
export interface Match {
  service: IndexedService;
  mode: Mode;
  /** Its evidence as a multiple of the bar. */
  strength: number;
  /** Each passage's evidence, to compare with the others'. */
  passages: number[];
  /** Whether the need is each passage's name. */
  named: boolean[];
  cosines?: number[];
}

/** Prompts and resources have no part in what a service as a whole is about. */
export function centroidShares(service: IndexedService): number[] {
  return service.secondary.map((secondary) => (secondary ? 0 : 1));
}

/** Ranks for one need in two steps: a cheap estimate of every service, then a full look at a few. */
export class Ranker {
  readonly need: ParsedNeed;
  private readonly embedding?: Float32Array;
  private readonly lexical: LexicalScores;
  private readonly bars: Record<Mode, number>;
  private readonly namedPassages: Set<number>;

  constructor(
    need: Need,
    private readonly text: TextIndex,
    private readonly view: View,
  ) {
    const count = view.services.length;
    this.need = parseNeed(need.text, text, view);
    this.embedding = need.embedding;
    this.lexical = new LexicalScores(this.need, text, view);
    this.bars = { lexical: barFor('lexical', count), hybrid: barFor('hybrid', count) };
    this.namedPassages = new Set(text.passages.of(this.need.name).map(documentOf));
  }

  /** The services that show any evidence, by their estimated strength, the best first. */
  *shortlist(): Generator<{ service: IndexedService; estimate: number }> {
    const { services } = this.view;
    const signs = this.embedding && signsOf(this.embedding);
    const named = new Set([...this.namedPassages].map((passage) => this.text.owners[passage]));
    // Strength and position share one number, which lets the native sort do the work.
    const keys = new Float64Array(services.length);
    let count = 0;
    for (let at = 0; at < services.length; at++) {
      const service = services[at]!;
      const bonus = named.size > 0 && named.has(service.whole) ? NAMED_STRENGTH : 0;
      const estimate = bonus + this.estimate(service, signs);
      if (estimate > 0)
        keys[count++] = Math.round(estimate * 1000) * POSITIONS + (POSITIONS - 1 - at);
    }
    const sorted = keys.subarray(0, count).sort();
    while (count-- > 0) {
      const key = sorted[count]!;
      const service = services[POSITIONS - 1 - (key % POSITIONS)]!;
      yield { service, estimate: Math.floor(key / POSITIONS) / 1000 };
    }
  }

  match(service: IndexedService): Match {
    const words = this.lexical.evidence(service);
    // A service that is not embedded yet is judged by its words, on the same scale.
    const cosines = this.embedding && service.vectors?.cosines(this.embedding);
    const mode = cosines ? 'hybrid' : 'lexical';
    const evidence = cosines ? fuse(service, words, cosines) : words;
    const passages = evidence.passages.map((value, at) =>
      service.secondary[at] ? value * SECONDARY_WEIGHT : value,
    );
    const best = passages.reduce((most, value) => Math.max(most, value), 0);
    const strength = blend(evidence.whole, best) / this.bars[mode];
    const named = service.passages.map((passage) => this.namedPassages.has(passage));
    return { service, mode, strength, passages, named, cosines };
  }

  private estimate(service: IndexedService, signs?: Int32Array): number {
    const words = this.lexical.estimate(service);
    if (!signs || !service.vectors) return words / this.bars.lexical;
    const angle = (Math.PI * service.vectors.nearestBySigns(signs)) / this.embedding!.length;
    return (Math.max(0, Math.cos(angle)) + LEXICAL_WEIGHT * words) / this.bars.hybrid;
  }
}

function fuse(service: IndexedService, words: Evidence, cosines: number[]): Evidence {
  const sum = centroidShares(service).reduce((total, share, at) => total + share * cosines[at]!, 0);
  const centroid = sum / service.vectors!.centroidLength;
  return {
    whole: Math.max(0, centroid) + LEXICAL_WEIGHT * words.whole,
    passages: cosines.map(
      (cosine, at) => Math.max(0, cosine) + LEXICAL_WEIGHT * words.passages[at]!,
    ),
  };
}
