import type { Capability, Interface } from '@waypost/model';
import type { Match } from './ranker';
import { scoreOf } from './relevance';

/** One capability of a matched service, or an interface that lists none. */
export interface Choice {
  iface: Interface;
  capability?: Capability;
  /** Its place among the service's passages; 0, the service's own, when there is no capability. */
  passage: number;
  score: number;
}

/** Differences in evidence much smaller than this do not tell two capabilities apart. */
const NOISE = 0.1;

function share(part: number, best: number): number {
  return (part + NOISE) / (best + NOISE);
}

function largest(values: number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

export function serviceScore({ mode, strength, named }: Match): number {
  if (named[0]) return scoreOf(mode, strength, 'service');
  return scoreOf(mode, strength, named.includes(true) ? 'capability' : undefined);
}

/**
 * The best first. The best has the service's score, and the others fall away with their own
 * evidence: when the tool that fits the need is not eligible, its neighbour does not inherit the match.
 */
export function choicesOf(match: Match): Choice[] {
  const { mode, passages, named } = match;
  const head = passages[0] ?? 0;
  const best = largest(passages);
  const choices: (Choice & { evidence: number })[] = [];
  let next = 1;
  for (const iface of match.service.record.interfaces) {
    const first = next;
    next += iface.capabilities.length;
    const bestHere = largest(passages.slice(first, next));
    const strength = match.strength * share(Math.max(head, bestHere), best);
    if (iface.capabilities.length === 0) {
      const score = scoreOf(mode, strength, named[0] ? 'service' : undefined);
      choices.push({ iface, passage: 0, score, evidence: 0 });
    }
    for (const [at, capability] of iface.capabilities.entries()) {
      const passage = first + at;
      const evidence = passages[passage]!;
      const name = named[0] ? 'service' : named[passage] ? 'capability' : undefined;
      const score = scoreOf(mode, strength * share(evidence, bestHere), name);
      const lead = match.service.secondary[passage] ? 0 : NOISE;
      choices.push({ iface, capability, passage, score, evidence: evidence + lead });
    }
  }
  return choices.sort((a, b) => b.score - a.score || b.evidence - a.evidence);
}
