import { documentOf } from '../indexing/postings';
import type { IndexedService, TextIndex } from '../indexing/text-index';
import type { View } from '../indexing/view';
import { descending } from './descending';
import { blend, LexicalScores } from './lexical';
import type { Evidence } from './lexical';
import { parseNeed } from './need';
import type { Need, ParsedNeed } from './need';
import { barsFor } from './relevance';
import type { Mode } from './relevance';

/** What words are worth beside the cosine of two embeddings. */
const LEXICAL_WEIGHT = 0.3;
/** The model knows no product names or jargon, so words that match well enough stand without it. */
const WORDS_ALONE = 0.65;
const SECONDARY_WEIGHT = 0.7;
/** Estimates are sorted in steps of this share of the bar. The upper half is for what the need names. */
const STEP = 1 / 400;
const HALF_LEVELS = 4096;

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
    this.need = parseNeed(need.text, text, view);
    this.embedding = need.embedding;
    this.lexical = new LexicalScores(this.need, text, view);
    this.bars = barsFor(view.services.length, this.need.terms.length);
    const named = text.passages.of(this.need.name).map(documentOf);
    this.namedPassages = new Set(named.filter((passage) => text.owners[passage] !== -1));
  }

  /** The services that show any evidence, by their estimated strength, the best first. */
  *shortlist(): Generator<{ service: IndexedService; estimate: number }> {
    const levels = this.estimatedLevels();
    for (const at of descending(levels, 2 * HALF_LEVELS)) {
      yield { service: this.view.services[at]!, estimate: levels[at]! * STEP };
    }
  }

  match(service: IndexedService): Match {
    const words = this.lexical.evidence(service);
    // A service that is not embedded yet is judged by its words, on the same scale.
    const cosines = this.embedding && service.vectors?.cosines(this.embedding);
    const mode = cosines ? 'hybrid' : 'lexical';
    const evidence = cosines ? this.fuse(cosines, words) : words;
    const passages = evidence.passages.map((value, at) =>
      service.secondary[at] ? value * SECONDARY_WEIGHT : value,
    );
    const best = passages.reduce((most, value) => Math.max(most, value), 0);
    const strength = blend(evidence.whole, best) / this.bars[mode];
    const named = service.passages.map((passage) => this.namedPassages.has(passage));
    return { service, mode, strength, passages, named, cosines: cosines?.passages };
  }

  /** In the order of the view's services. */
  private estimatedLevels(): Uint16Array {
    const { text, embedding } = this;
    const { wholes } = this.view;
    const { lexical, hybrid } = this.bars;
    const words = this.lexical.estimates();
    const cosines = embedding && text.signs.nearest(embedding, words.length);
    const named = new Uint8Array(words.length);
    for (const passage of this.namedPassages) named[text.owners[passage]!] = 1;

    const levels = new Uint16Array(wholes.length);
    for (let at = 0; at < wholes.length; at++) {
      const whole = wholes[at]!;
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
    const alone = (WORDS_ALONE * words * this.bars.hybrid) / this.bars.lexical;
    return Math.max(Math.max(0, cosine) + LEXICAL_WEIGHT * words, alone);
  }

  private fuse(cosines: Evidence, words: Evidence): Evidence {
    return {
      whole: this.fused(cosines.whole, words.whole),
      passages: cosines.passages.map((cosine, at) => this.fused(cosine, words.passages[at]!)),
    };
  }
}
