import type { IndexedService } from '../indexing/indexed-service';
import type { TextIndex } from '../indexing/text-index';
import type { View } from '../indexing/view';
import { Bm25 } from './bm25';
import type { LengthNorm } from './bm25';
import type { ParsedNeed } from './need';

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

function normOf(
  { lengthEffect, usualLength }: typeof WHOLE,
  total: number,
  count: number,
): LengthNorm {
  const average = (total + usualLength * PRIOR_DOCUMENTS) / (count + PRIOR_DOCUMENTS);
  return { effect: lengthEffect, average };
}

/** How well each service's words match a need: about 1 for one telling word of a short need. */
export class LexicalScores {
  private readonly serviceDocs: Bm25;
  private readonly passages: Bm25;

  constructor(
    private readonly need: ParsedNeed,
    text: TextIndex,
    view: View,
  ) {
    const whole = normOf(WHOLE, view.wholeLength, view.services.length);
    const passage = normOf(PASSAGE, view.passageLength, view.passageCount);
    const owners = { byDocument: text.owners, count: text.serviceDocs.count };
    this.serviceDocs = new Bm25(need.terms, text.serviceDocs, whole);
    this.passages = new Bm25(need.terms, text.passages, passage, owners);
  }

  /** For every service, by its document. It leaves out word order, which costs more to check. */
  estimates(): Float32Array {
    const { scores } = this.serviceDocs;
    const { best } = this.passages;
    const estimates = new Float32Array(scores.length);
    for (let at = 0; at < scores.length; at++)
      estimates[at] = blend(scores[at]!, best[at]!) * this.need.scale;
    return estimates;
  }

  evidence(service: IndexedService): Evidence {
    const anywhere = new Map<number, number>();
    const passages = service.passages.map((passage, at) => {
      let score = this.passages.scores[passage]!;
      if (score === 0) return 0;
      const counted = new Set<number>();
      for (let next = service.pairEnds[at - 1] ?? 0; next < service.pairEnds[at]!; next++) {
        const pair = service.pairs[next]!;
        const weight = this.need.pairs.get(pair);
        if (weight === undefined || counted.has(pair)) continue;
        score += weight;
        counted.add(pair);
        anywhere.set(pair, weight);
      }
      return score * this.need.scale;
    });
    let whole = this.serviceDocs.scores[service.whole]!;
    for (const weight of anywhere.values()) whole += weight;
    const verbOnly = service.passages.map(
      // The verb is the need's first term.
      (passage) => this.need.action !== undefined && this.passages.lastTerms[passage] === 1,
    );
    return { whole: whole * this.need.scale, passages, verbOnly };
  }
}
