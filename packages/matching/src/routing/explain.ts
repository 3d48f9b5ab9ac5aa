import type { Explained, Reason, ServiceRecord } from '@waypost/model';
import type { IndexedService } from '../indexing/indexed-service';
import type { View } from '../indexing/view';
import { choicesOf } from '../ranking/choices';
import type { Ranker } from '../ranking/ranker';
import { RELEVANCE_CUTOFF, rounded } from '../ranking/relevance';
import { whyOf } from '../ranking/why';
import { closestReasons } from '../requirements/check';
import type { Condition } from '../requirements/rules';
import type { RecordCallOption } from './eligibility';
import type { Contender } from './same-job';

export interface Routed {
  ranker: Ranker;
  view: View;
  conditions: Condition<RecordCallOption>[];
  isExcluded: (service: ServiceRecord) => boolean;
  isFailing: (contender: Contender) => boolean;
  /** The eligible choices that were scored in full, the best first. */
  ranked: (Contender & { score: number })[];
  /** How many of them the decision shows. */
  shown: number;
}

/** Why a service takes no part in routing, whatever the need. */
function absenceOf(service: IndexedService, { view, isExcluded }: Routed): Reason | undefined {
  const { record, whole } = service;
  const causes: [boolean, string, string][] = [
    [record.quarantine !== undefined, 'quarantined', 'It is quarantined'],
    [service.skipped, 'not-indexed', 'It could not be indexed; its source has the problem'],
    [
      !view.includes[whole],
      'relisted',
      'Another source has the listing that counts for its identifier',
    ],
    [view.isSuperseded[whole] === 1, 'superseded', 'A later version of it is the current one'],
    [!record.routable, 'not-routable', 'Its source is for search only; set routable on the source'],
    [isExcluded(record), 'excluded', 'The request excludes it'],
  ];
  const [, code, message] = causes.find(([applies]) => applies) ?? [];
  return code && message ? { code, message } : undefined;
}

function nameOf({ match, choice }: Contender): string {
  return [match.service.record.name, choice.capability?.name].filter(Boolean).join(' › ');
}

/** Where one service stands in a decision, and what kept it from the first place. */
export function explain(service: IndexedService, routed: Routed): Explained {
  const { ranker, conditions, ranked } = routed;
  const { id: serviceId, identifier, name, owner } = service.record;
  const at = ranked.findIndex((other) => other.match.service === service);
  const match = ranked[at]?.match ?? ranker.match(service);
  const choice = ranked[at]?.choice ?? choicesOf(match)[0];
  const score = ranked[at]?.score ?? choice?.score ?? 0;

  const absence = absenceOf(service, routed);
  const reasons = absence ? [absence] : [];
  if (!absence && at < 0)
    reasons.push(...closestReasons(service.record, choice ? [choice] : [], conditions));
  const add = (applies: boolean, code: string, message: string): void => {
    if (applies) reasons.push({ code, message });
  };
  const notes = choice ? match.notes[choice.passage]! : {};
  const [first] = ranked;
  const isRelevant = score >= RELEVANCE_CUTOFF;
  add(notes.lowered === true, 'lesson', 'A lesson says that nothing here meets a need like this');
  add(
    notes.verbOnly === true && at !== 0,
    'verb-only',
    "It shares only the need's verb, and is about something else",
  );
  add(
    !isRelevant,
    'below-cutoff',
    `It scores ${score.toFixed(2)}, and a match needs ${RELEVANCE_CUTOFF}. Describe it in the need's words, add an example, or teach the need`,
  );
  if (first && isRelevant && at > 0) {
    const isLowered = choice !== undefined && choice.score > score;
    add(
      isLowered,
      'held-below',
      'It is deprecated, or repeats a hosted service, so it stays below that one',
    );
    add(
      routed.isFailing(ranked[at]!),
      'failing-calls',
      'Its latest calls failed, so it comes after the services that do the same job',
    );
    add(
      true,
      'outranked',
      `${nameOf(first)} comes first, with ${first.score.toFixed(2)}${first.score === 1 ? ' because it was taught' : ''}`,
    );
    add(at >= routed.shown, 'limit', "The request's limit leaves it out");
  }
  return {
    serviceId,
    identifier,
    name,
    capability: choice?.capability?.name,
    rank: at < 0 ? undefined : at + 1,
    score: rounded(score),
    evidence: score > 0 ? whyOf(ranker.need, match, choice, []) : [],
    teamMayTeach: owner === undefined ? undefined : ranker.mayTeach(owner),
    reasons,
  };
}
