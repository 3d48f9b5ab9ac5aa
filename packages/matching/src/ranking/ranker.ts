import { documentOf } from '../indexing/postings';
import type { IndexedService } from '../indexing/indexed-service';
import type { TextIndex } from '../indexing/text-index';
import type { NeedEmbedding } from '../indexing/vectors';
import type { View } from '../indexing/view';
import { LessonEffects } from '../lessons/lesson-effects';
import type { LessonSources } from '../lessons/lesson-effects';
import { NamedAnswers } from '../lessons/named-answers';
import { descending } from './descending';
import { LexicalScores } from './lexical';
import { parseNeed } from './need';
import type { Need, ParsedNeed } from './need';
import { LESSONS } from './parameters';
import { scoreOf } from './relevance';
import { Scorer } from './scorer';
import type { Match } from './scorer';

/** Estimates are sorted in steps of this share of the threshold. The upper half is for what the need names. */
const STEP = 1 / 400;
const HALF_LEVELS = 4096;

/** Ranks for one need in two steps: a cheap estimate of every service, then a full score for a few. */
export class Ranker {
  readonly need: ParsedNeed;
  private readonly embedding?: NeedEmbedding;
  private readonly scorer: Scorer;
  private readonly lessons?: LessonEffects;
  private readonly isOurs: boolean;
  private readonly levels: Uint16Array;
  private readonly levelsWithoutLessons: Uint16Array;
  private namedAnswers?: NamedAnswers;
  /** By level, the lexical scores and then the hybrid ones. 0 until one is asked for. */
  private roughScores?: Float64Array;

  constructor(
    need: Need,
    private readonly text: TextIndex,
    private readonly view: View,
    lessons: LessonSources,
  ) {
    this.need = { ...parseNeed(need.text, text, view), isUnfamiliar: need.embedding?.isUnfamiliar };
    this.embedding = need.embedding;
    this.isOurs = need.isOurs ?? false;
    const lexical = new LexicalScores(this.need, text, view);
    const named = Array.from(text.passages.of(this.need.name), documentOf);
    const namedPassages = new Set(named.filter((passage) => text.owners[passage] !== -1));
    this.scorer = new Scorer(this.need, need.embedding, lexical, namedPassages, view.passageCount);
    const words = lexical.estimates();
    const cosines = need.embedding && text.signs.nearest(need.embedding.whole, words.length);
    const preferred = new Uint8Array(words.length);
    for (const passage of namedPassages) preferred[text.owners[passage]!] = 1;
    this.levels = this.levelsWithoutLessons = this.levelsOf(words, cosines, preferred);
    if (lessons.lessons.byId.size === 0) return;

    this.lessons = new LessonEffects(need, this.need, lessons, view, (team) => this.mayTeach(team));
    for (const [{ whole }, { cosine = 0, overlap }] of this.lessons.estimates()) {
      words[whole]! += LESSONS.words * overlap ** 2;
      if (cosines && cosines[whole]! >= 0) cosines[whole] = Math.max(cosines[whole]!, cosine);
    }
    const taught = this.lessons.taught?.service.whole;
    if (taught !== undefined) [words[taught], preferred[taught]] = [HALF_LEVELS, 1];
    this.levels = this.levelsOf(words, cosines, preferred);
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
  hostedShortlist(levels = this.levels): number[] {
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
    return this.scorer.match(service, this.lessons);
  }

  /** Whether a team's lessons count for this need. */
  mayTeach(team: string): boolean {
    this.namedAnswers ??= new NamedAnswers(
      this.need,
      this.hostedShortlist(this.levelsWithoutLessons).map((place) => this.view.services[place]!),
      (service) => this.scorer.match(service),
    );
    return this.namedAnswers.mayTeach(team);
  }

  /** Takes arrays by document, and gives one in the order of the view's services. */
  private levelsOf(
    words: Float32Array,
    cosines: Float32Array | undefined,
    preferred: Uint8Array,
  ): Uint16Array {
    const { serviceDocs } = this.view;
    const levels = new Uint16Array(serviceDocs.length);
    for (let at = 0; at < serviceDocs.length; at++) {
      const whole = serviceDocs[at]!;
      const estimate = this.scorer.estimate(cosines ? cosines[whole]! : -1, words[whole]!);
      // Among those that the need names, the estimate still decides.
      levels[at] =
        Math.min(HALF_LEVELS - 1, Math.ceil(estimate / STEP)) + preferred[whole]! * HALF_LEVELS;
    }
    return levels;
  }
}
