import { documentOf, frequencyOf } from '../indexing/postings';
import type { Postings } from '../indexing/postings';
import type { IndexedService } from '../indexing/indexed-service';
import type { TextIndex } from '../indexing/text-index';
import type { View } from '../indexing/view';
import type { NeedTerm, ParsedNeed } from './need';

const SATURATION = 1.8;
const WHOLE = { lengthEffect: 0.8, usualLength: 60 };
const PASSAGE = { lengthEffect: 0.75, usualLength: 20 };
/** The average length is smoothed, as if this many more documents had the usual length. */
const PRIOR_DOCUMENTS = 5;

/** What a service shows as a whole, and what each of its passages shows. */
export interface Evidence {
  whole: number;
  passages: number[];
  /** For each passage, whether it has the need's verb and none of its other words. */
  verbOnly: boolean[];
}

const WHOLE_SHARE = 0.4;

/** A service is scored mostly by its best passage, and partly as a whole. */
export function blend(whole: number, bestPassage: number): number {
  return WHOLE_SHARE * whole + (1 - WHOLE_SHARE) * bestPassage;
}

function averageLength(total: number, count: number, usual: number): number {
  return (total + usual * PRIOR_DOCUMENTS) / (count + PRIOR_DOCUMENTS);
}

/** BM25, by document. A document earns once for each term of the need, by the best form that it has. */
function bm25(
  terms: NeedTerm[],
  postings: Postings,
  lengthEffect: number,
  average: number,
): Float32Array {
  const { lengths } = postings;
  const scores = new Float32Array(lengths.length);
  const lastEarned = new Uint16Array(lengths.length);
  const base = SATURATION * (1 - lengthEffect);
  const perLength = (SATURATION * lengthEffect) / average;
  for (const [at, { forms }] of terms.entries()) {
    for (const { term, weight } of forms) {
      const list = postings.of(term);
      const most = weight * (SATURATION + 1);
      for (let next = 0; next < list.length; next++) {
        const document = documentOf(list[next]!);
        if (lastEarned[document] === at + 1) continue;
        lastEarned[document] = at + 1;
        const frequency = frequencyOf(list[next]!);
        scores[document]! +=
          (most * frequency) / (frequency + base + perLength * lengths[document]!);
      }
    }
  }
  return scores;
}

/** How well each service's words match a need: about 1 for one telling word of a short need. */
export class LexicalScores {
  private readonly serviceDocs: Float32Array;
  private readonly passages: Float32Array;
  /** What the need's verb alone gives each passage. */
  private readonly verb?: Float32Array;

  constructor(
    private readonly need: ParsedNeed,
    private readonly text: TextIndex,
    view: View,
  ) {
    const whole = averageLength(view.wholeLength, view.services.length, WHOLE.usualLength);
    const passage = averageLength(view.passageLength, view.passageCount, PASSAGE.usualLength);
    this.serviceDocs = bm25(need.terms, text.serviceDocs, WHOLE.lengthEffect, whole);
    this.passages = bm25(need.terms, text.passages, PASSAGE.lengthEffect, passage);
    if (need.action)
      this.verb = bm25(need.terms.slice(0, 1), text.passages, PASSAGE.lengthEffect, passage);
  }

  /** For every service, by its document. It leaves out word order, which costs more to check. */
  estimates(): Float32Array {
    const { passages, serviceDocs, need } = this;
    const { owners } = this.text;
    const best = new Float32Array(serviceDocs.length);
    for (let passage = 0; passage < passages.length; passage++) {
      const score = passages[passage]!;
      if (score === 0) continue;
      const owner = owners[passage]!;
      if (owner >= 0 && score > best[owner]!) best[owner] = score;
    }
    for (let at = 0; at < best.length; at++)
      best[at] = blend(serviceDocs[at]!, best[at]!) * need.scale;
    return best;
  }

  evidence(service: IndexedService): Evidence {
    const anywhere = new Map<number, number>();
    const passages = service.passages.map((passage, at) => {
      let score = this.passages[passage]!;
      if (score === 0) return 0;
      for (let next = service.pairEnds[at - 1] ?? 0; next < service.pairEnds[at]!; next++) {
        const weight = this.need.pairs.get(service.pairs[next]!);
        if (weight === undefined) continue;
        score += weight;
        anywhere.set(service.pairs[next]!, weight);
      }
      return score * this.need.scale;
    });
    let whole = this.serviceDocs[service.whole]!;
    for (const weight of anywhere.values()) whole += weight;
    const verbOnly = service.passages.map(
      (passage) => this.passages[passage]! > 0 && this.passages[passage] === this.verb?.[passage],
    );
    return { whole: whole * this.need.scale, passages, verbOnly };
  }
}
