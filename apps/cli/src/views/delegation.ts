import type { Candidate, Decision, DelegationNote, DelegationOption } from '@waypost/model';
import { indent, paint, safe, table, truncate } from '../terminal';
import { callLine } from './decision';
import { dim } from './show';

const DESCRIPTION_WIDTH = 70;

const HEADINGS: Record<DelegationNote['outcome'], string> = {
  delegated: '',
  unsure: 'It is not clear which agent should take this:',
  'no-match': 'No agent that you may call does this.',
  'not-started': 'No agent took it, so you can ask again.',
  unknown: 'The outcome is unknown. The agent may have started, so it was not asked again.',
  canceled: 'Nothing was sent.',
};

/** For an answer that the delegate gave in an agent's place. */
export function ownAnswerView({
  outcome,
  choices = [],
  near = [],
  attempts = [],
}: DelegationNote): string {
  const row = (mark: string, { service, capability, description = '' }: DelegationOption) => [
    mark,
    service,
    capability,
    dim(truncate(description, DESCRIPTION_WIDTH)),
  ];
  const rows = [
    ...choices.map((choice, at) => row(`${at + 1}.`, choice)),
    ...near.map((option) => row('near:', option)),
    ...attempts.map(({ service, reason }) => [service, reason]),
  ];
  return [HEADINGS[outcome], ...(rows.length > 0 ? [indent(table(rows))] : [])].join('\n');
}

/** For a match that the delegate does not send to: how to call it. */
export function callAdviceView({ candidates, certainty }: Decision, need: string): string {
  const line = (candidate: Candidate): string =>
    paint.cyan(callLine(candidate, need) ?? `${candidate.identifier} ${candidate.endpoint ?? ''}`);
  const [best] = candidates;
  if (certainty === 'unsure' || !best)
    return `It is not clear what fits best. To call one of these:\n${indent(candidates.map(line).join('\n'))}`;
  const what = best.call.tool ? `the tool ${best.call.tool} of ${best.name}` : best.name;
  return `The best match is ${safe(what)}. To call it:\n${indent(line(best))}`;
}
