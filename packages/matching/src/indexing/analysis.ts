import { identifierKey } from '@waypost/model';
import type { Service } from '@waypost/model';
import { STOP, termIn } from '../text/lexicon';
import type { Lexicon } from '../text/lexicon';
import { Tally } from '../text/tally';
import { nameTerm, pairCode } from '../text/terms';
import { clipped, fieldsOf, isSecondary, nameField, passagesOf } from './passages';
import type { Field, Passage } from './passages';
import { bagOf } from './postings';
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
  /** The codes of each passage's adjacent terms, one passage after another. */
  pairs: number[];
  pairEnds: number[];
}

const inField = new Tally();
const inPassage = new Tally();
const inServiceName = new Tally();
const inService = new Tally();

function addAll(sums: Tally, other: Tally, weight: number): void {
  for (let at = 0; at < other.size; at++) sums.add(other.termAt(at), other.sumAt(at) * weight);
}

/** Puts the fields' terms in `frequencies`, appends to `pairs`, and gives their weighted length. */
function countTerms(
  fields: Field[],
  lexicon: Lexicon,
  frequencies: Tally,
  pairs: number[],
): number {
  const { hashes } = lexicon;
  let length = 0;
  frequencies.clear();
  for (const { text, weight, credit, words } of fields) {
    if (text === '') continue;
    inField.clear();
    let previous = STOP;
    for (const word of words ?? lexicon.read(text)) {
      const term = termIn(word);
      if (term === STOP) continue;
      if (inField.add(term, 1) <= MAX_REPEATS) frequencies.add(term, weight);
      if (previous !== STOP && credit === 1) pairs.push(pairCode(hashes[previous]!, hashes[term]!));
      previous = term;
      // Stuffed text has a low weight, but still counts at its full length.
      length += weight / credit;
    }
  }
  return length;
}

/** The needs that name a passage exactly. */
function nameTermsOf({ service, capability }: Passage, lexicon: Lexicon): number[] {
  const names = capability
    ? [capability.name, capability.title, capability.id]
    : [service.name, service.title, identifierKey(service.identifier)];
  const terms: number[] = [];
  for (const name of names) {
    const term = name ? lexicon.add(nameTerm(clipped(name))) : undefined;
    if (term !== undefined && !terms.includes(term)) terms.push(term);
  }
  return terms;
}

/** Throws when the service is too large to index. */
export function analyse(service: Service, lexicon: Lexicon): Analysis {
  const passages = passagesOf(service);
  if (passages.length - 1 > MAX_CAPABILITIES) {
    throw new RangeError(`It has more than ${MAX_CAPABILITIES} capabilities. Split it.`);
  }
  const [bags, pairs, pairEnds]: [Bag[], number[], number[]] = [[], [], []];
  const nameLength = countTerms([nameField(service, lexicon)], lexicon, inServiceName, []);
  let termCount = 0;
  let wholeLength = 0;
  inService.clear();
  for (const passage of passages) {
    let length = countTerms(fieldsOf(passage, lexicon), lexicon, inPassage, pairs);
    addAll(inService, inPassage, isSecondary(passage) ? SECONDARY_WEIGHT : 1);
    if (!isSecondary(passage)) wholeLength += length;
    if (passage.capability) {
      // A capability named "search" needs its service's name to say what it searches.
      addAll(inPassage, inServiceName, 1 / 3);
      length += nameLength / 3;
    }
    for (const term of nameTermsOf(passage, lexicon)) inPassage.add(term, 1);
    termCount += inPassage.size;
    if (termCount > MAX_TERMS) {
      throw new RangeError(`Its texts have more than ${MAX_TERMS} words. Shorten them.`);
    }
    bags.push(bagOf(inPassage, length));
    pairEnds.push(pairs.length);
  }
  return { whole: bagOf(inService, wholeLength), passages: bags, pairs, pairEnds };
}
