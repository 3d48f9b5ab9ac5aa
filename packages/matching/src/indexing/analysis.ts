import { identifierKey } from '@waypost/model';
import type { Service } from '@waypost/model';
import { nameTerm, pairCode, termOf, wordsOf } from '../text/terms';
import { clipped, fieldsOf, isSecondary, passagesOf } from './passages';
import type { Field, Passage } from './passages';
import type { Bag } from './postings';

/** A word counts this many times in one field, however often it is repeated. */
const MAX_REPEATS = 2;
const SECONDARY_WEIGHT = 0.25;
const MAX_CAPABILITIES = 20_000;
/** The distinct terms of each passage, summed. */
const MAX_TERMS = 1_000_000;

export interface Analysis {
  /** All the service's text as one document. */
  whole: Bag;
  passages: Bag[];
  /** For each passage, the codes of its adjacent terms. */
  pairs: number[][];
}

function addTerm(bag: Bag, term: string, weight: number): void {
  bag.terms.set(term, (bag.terms.get(term) ?? 0) + weight);
}

function addBag(bag: Bag, other: Bag, weight: number): void {
  for (const [term, frequency] of other.terms) addTerm(bag, term, frequency * weight);
}

function analyseFields(fields: Field[]): { bag: Bag; pairs: number[] } {
  const bag: Bag = { terms: new Map(), length: 0 };
  const pairs = new Set<number>();
  for (const { text, weight, credit } of fields) {
    const counts = new Map<string, number>();
    let previous: string | undefined;
    for (const word of wordsOf(text)) {
      const term = termOf(word);
      if (term === undefined) continue;
      const count = (counts.get(term) ?? 0) + 1;
      counts.set(term, count);
      if (count <= MAX_REPEATS) addTerm(bag, term, weight);
      if (previous !== undefined && credit === 1) pairs.add(pairCode(previous, term));
      previous = term;
      // Stuffed text has a low weight, but still counts at its full length.
      bag.length += weight / credit;
    }
  }
  return { bag, pairs: [...pairs] };
}

/** The needs that name a passage exactly. */
function nameTermsOf({ service, capability }: Passage): string[] {
  const names = capability
    ? [capability.name, capability.title, capability.id]
    : [service.name, service.title, identifierKey(service.identifier)];
  return names.flatMap((name) => (name ? [nameTerm(clipped(name))] : []));
}

/** Throws when the service is too large to index. */
export function analyse(service: Service): Analysis {
  const passages = passagesOf(service);
  if (passages.length - 1 > MAX_CAPABILITIES) {
    throw new RangeError(`It has more than ${MAX_CAPABILITIES} capabilities. Split it.`);
  }
  let termCount = 0;
  const analysis: Analysis = { whole: { terms: new Map(), length: 0 }, passages: [], pairs: [] };
  const serviceName = analyseFields(fieldsOf({ service }).slice(0, 1)).bag;
  for (const passage of passages) {
    const { bag, pairs } = analyseFields(fieldsOf(passage));
    addBag(analysis.whole, bag, isSecondary(passage) ? SECONDARY_WEIGHT : 1);
    if (!isSecondary(passage)) analysis.whole.length += bag.length;
    if (passage.capability) {
      // A capability named "search" needs its service's name to say what it searches.
      addBag(bag, serviceName, 1 / 3);
      bag.length += serviceName.length / 3;
    }
    for (const term of nameTermsOf(passage)) bag.terms.set(term, 1);
    termCount += bag.terms.size;
    if (termCount > MAX_TERMS) {
      throw new RangeError(`Its texts have more than ${MAX_TERMS} words. Shorten them.`);
    }
    analysis.passages.push(bag);
    analysis.pairs.push(pairs);
  }
  return analysis;
}
