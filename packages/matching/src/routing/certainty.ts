import type { Certainty } from '@waypost/model';
import { TAUGHT_SCORE } from '../ranking/choices';
import type { ParsedNeed } from '../ranking/need';
import { CERTAINTY, STANDING_OUT, SURE } from '../ranking/parameters';
import { effectOf } from '../ranking/traits';
import { doSameJob, traitsOfContender } from './same-job';
import type { Contender } from './same-job';

/** What an unrelated capability scores by chance. It stands in for the rivals that a small catalog lacks. */
const CHANCE = { lexical: 0, hybrid: 0.15 };
/** A no-match lesson raises no doubt when the match is closer by this cosine, or it shares fewer words than this. */
const NO_DOUBT = { cosineMargin: 0.15, overlap: 0.4 };
/** A lesson that shares this much of the need's words shows what the verb is meant for. */
const TAUGHT_OVERLAP = 0.6;
const RIVALS = 5;

type Features = (typeof CERTAINTY)['hybrid'];

/** "Delete the record" is no need for a tool that creates records, and the reverse. */
function verbsConflict({ action }: ParsedNeed, contender: Contender): boolean {
  const { verb, terms } = traitsOfContender(contender);
  if (!action || !verb || terms.has(action.term)) return false;
  return (action.effect === 'destroys') !== (verb === 'destroys');
}

function rivalsOf(contender: Contender, all: Contender[]): Contender[] {
  return all.filter((other) => !other.choice.isReplaced && !doSameJob(contender, other));
}

/** How far its evidence is above its best rival's, and above the mean of the best five. */
function leadsOf(
  { match, choice }: Contender,
  rivals: Contender[],
): Pick<Features, 'lead' | 'leadOverFive'> {
  // A rival that is not embedded yet has another threshold, so this one's is used for all.
  const evidence = choice.evidence * match.threshold;
  const five = Array.from({ length: RIVALS }, (_, at) =>
    rivals[at] ? rivals[at].choice.evidence * match.threshold : CHANCE[match.mode],
  );
  return {
    lead: evidence - Math.max(...five),
    leadOverFive: evidence - five.reduce((sum, one) => sum + one) / RIVALS,
  };
}

function featuresOf(contender: Contender, rivals: Contender[], need: ParsedNeed): Features {
  const { match, choice } = contender;
  const { verbOnly, lessonMeaning = 0, lessonWords = 0, noMatch } = match.notes[choice.passage]!;
  const meaning = match.cosines?.[choice.passage] ?? 0;
  const noMatchLead = (noMatch?.cosine ?? -1) - meaning - lessonMeaning;
  return {
    bias: 1,
    meaning,
    ...leadsOf(contender, rivals),
    verbOnly: Number(verbOnly === true && lessonWords < TAUGHT_OVERLAP),
    verbConflict: Number(verbsConflict(need, contender)),
    lessonMeaning,
    noMatchMeaning: Math.max(0, noMatchLead + NO_DOUBT.cosineMargin),
    noMatchWords: Math.max(0, (noMatch?.overlap ?? 0) - NO_DOUBT.overlap),
  };
}

function isLikelyEnough(contender: Contender, rivals: Contender[], need: ParsedNeed): boolean {
  const features = featuresOf(contender, rivals, need);
  const weights = CERTAINTY[contender.match.mode];
  const logOdds = (Object.keys(weights) as (keyof Features)[]).reduce(
    (sum, feature) => sum + weights[feature] * features[feature],
    0,
  );
  const effect =
    effectOf(contender.choice.capability, contender.match.service.record.hosted) ?? 'reads';
  // However little else the catalog has, a verb alone is never enough to destroy something.
  if (effect === 'destroys' && features.verbOnly) return false;
  return 1 / (1 + Math.exp(-logOdds)) >= SURE[effect];
}

function isTaught({ choice }: Contender): boolean {
  return choice.score === TAUGHT_SCORE;
}

function isNamed({ match, choice }: Contender): boolean {
  return match.named[choice.passage]! || match.named[0]!;
}

function isSure(contender: Contender, rivals: Contender[], need: ParsedNeed): boolean {
  const { match, choice } = contender;
  if (match.notes[choice.passage]!.taught) return true;
  const siblings = rivals.filter((rival) => rival.match === match);
  const others = rivals.filter((rival) => rival.match !== match);
  // An agent chooses among its own skills, but the caller must choose among a server's tools.
  const isOnlyChoice = siblings.length === 0 || choice.capability?.kind === 'skill';
  if (isTaught(contender)) return isOnlyChoice || isLikelyEnough(contender, siblings, need);
  if (rivals.some(isTaught)) return false;
  if (match.named[choice.passage])
    return (
      !others.some(isNamed) && !siblings.some(({ choice: { passage } }) => match.named[passage])
    );
  if (match.named[0]) {
    // A service's name alone does not ask for anything to be destroyed.
    if (effectOf(choice.capability, match.service.record.hosted) === 'destroys') return false;
    if (isOnlyChoice) return !others.some(isNamed);
  }
  return isLikelyEnough(contender, rivals, need);
}

/**
 * Whether a caller may act on a match without asking. `all` are the best contenders, the best
 * first. Those that do the same job are its fallbacks, and the rest are its rivals.
 */
export function certaintyOf(contender: Contender, all: Contender[], need: ParsedNeed): Certainty {
  if (contender.choice.isReplaced) return 'unsure';
  return isSure(contender, rivalsOf(contender, all), need) ? 'sure' : 'unsure';
}

/**
 * Whether a guess below the cutoff is still plausible, because it is far closer in meaning than the
 * rest. A need that shares no word with its capability often scores like that.
 */
export function standsOut(contender: Contender, all: Contender[], need: ParsedNeed): boolean {
  const { match, choice } = contender;
  const { verbOnly, lowered } = match.notes[choice.passage]!;
  if (match.mode !== 'hybrid' || need.isUnfamiliar || verbOnly || lowered) return false;
  const { lead, leadOverFive } = leadsOf(contender, rivalsOf(contender, all));
  const strength = Math.min(choice.evidence, match.strength);
  return lead > 0 && strength + (STANDING_OUT * leadOverFive) / match.threshold >= 1;
}
