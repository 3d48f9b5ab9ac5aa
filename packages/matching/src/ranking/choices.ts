import type { Capability, Interface } from '@waypost/model';
import { wordsOf } from '../text/terms';
import { scoreOf } from './relevance';
import type { Match } from './scorer';
import { saysDeprecated } from './traits';

/** One capability of a matched service, or an interface that lists none. */
export interface Choice {
  iface: Interface;
  capability?: Capability;
  /** Its place among the service's passages; 0, the service's own, when there is no capability. */
  passage: number;
  /** Its own evidence as a multiple of the threshold. Its score also has its service's. */
  evidence: number;
  score: number;
  /** It is deprecated, and the capability that replaces it has been given its score. */
  isReplaced?: boolean;
}

/** Differences in evidence much smaller than this do not tell two capabilities apart. */
const NOISE = 0.1;
/** No evidence and no name reaches this score. */
export const TAUGHT_SCORE = 1;
/** How many of a service's best choices are checked for being deprecated. */
const CHECKED_FOR_DEPRECATION = 3;

function share(part: number, best: number): number {
  return (part + NOISE) / (best + NOISE);
}

function largest(values: number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

export function serviceScore({ mode, strength, named, notes }: Match): number {
  if (notes.some(({ taught }) => taught)) return TAUGHT_SCORE;
  if (named[0]) return scoreOf(mode, strength, 'service');
  return scoreOf(mode, strength, named.includes(true) ? 'capability' : undefined);
}

/**
 * The best first. The best has the service's score, and the others fall away with their own
 * evidence: when the tool that fits the need is not eligible, its neighbour does not inherit the match.
 */
export function choicesOf(match: Match): Choice[] {
  const { mode, passages, named, notes } = match;
  const head = passages[0] ?? 0;
  const best = largest(passages);
  const choices: (Choice & { tieBreak: number })[] = [];
  const scale = best > 0 ? match.strength / best : 0;
  let next = 1;
  for (const iface of match.service.record.interfaces) {
    const first = next;
    next += iface.capabilities.length;
    const bestHere = largest(passages.slice(first, next));
    const ofInterface = match.strength * share(Math.max(head, bestHere), best);
    if (iface.capabilities.length === 0) {
      const score = scoreOf(mode, ofInterface, named[0] ? 'service' : undefined);
      choices.push({ iface, passage: 0, evidence: head * scale, score, tieBreak: 0 });
    }
    for (const [at, capability] of iface.capabilities.entries()) {
      const passage = first + at;
      const evidence = passages[passage]!;
      const name = named[0] ? 'service' : named[passage] ? 'capability' : undefined;
      const strength = ofInterface * share(evidence, bestHere);
      const score = notes[passage]!.taught ? TAUGHT_SCORE : scoreOf(mode, strength, name);
      const lead = match.service.secondary[passage] ? 0 : NOISE;
      choices.push({
        iface,
        capability,
        passage,
        evidence: evidence * scale,
        score,
        tieBreak: evidence + lead,
      });
    }
  }
  choices.sort((a, b) => b.score - a.score || b.tieBreak - a.tieBreak);
  if (notes[0]!.taught) {
    // The lesson names no capability, so each interface's best one stands for the service.
    const bestOfEach = new Map(choices.toReversed().map((choice) => [choice.iface, choice]));
    for (const choice of bestOfEach.values()) choice.score = TAUGHT_SCORE;
    choices.sort((a, b) => b.score - a.score);
  }
  return preferReplacements(choices, match);
}

/** Puts the capability that a deprecated one's description names before it, with its score. */
function preferReplacements(choices: Choice[], { notes }: Match): Choice[] {
  for (const old of choices.slice(0, CHECKED_FOR_DEPRECATION)) {
    const { capability, passage, evidence, score } = old;
    if (!capability || notes[passage]!.taught || !saysDeprecated(capability)) continue;
    const replacement = replacementOf(capability, choices);
    if (!replacement) continue;
    old.isReplaced = true;
    if (choices.indexOf(replacement) < choices.indexOf(old)) continue;
    choices.splice(choices.indexOf(replacement), 1);
    choices.splice(choices.indexOf(old), 0, { ...replacement, evidence, score });
  }
  return choices;
}

/** The longest name among the service's other capabilities that stands in the notice. */
function replacementOf({ title, description }: Capability, choices: Choice[]): Choice | undefined {
  const spelled = (text: string): string => ` ${wordsOf(text.slice(0, 4000)).join(' ')} `;
  const text = `${title ?? ''} ${description ?? ''}`;
  const notice = spelled(text.slice(text.search(/deprecated/i)));
  return choices
    .filter(({ capability }) => capability && !saysDeprecated(capability))
    .filter(({ capability }) => notice.includes(spelled(capability!.name)))
    .sort((a, b) => b.capability!.name.length - a.capability!.name.length)[0];
}
