import type { Decision } from '@waypost/model';
import { CircleCheck, CircleDot, CircleQuestionMark, CircleSlash } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '../../ui/tone';
import { useServiceLabel } from './service-label';
import { describeAnswer } from './teach';
import './routing.css';

/** `matched` is for a decision that release 0.1 kept, which has no certainty. */
const LOOKS = {
  sure: ['Sure', 'good', CircleCheck],
  unsure: ['Unsure', 'warn', CircleQuestionMark],
  matched: ['Matched', 'neutral', CircleDot],
  'no-match': ['No match', 'neutral', CircleSlash],
} satisfies Record<string, [word: string, Tone, LucideIcon]>;

function explainNoMatch({ judged, near, rejected }: Decision): string {
  if (judged) return 'The judge found that none of the near matches below meets the need.';
  if (rejected.length > 0)
    return 'Some services match the need, but each was rejected. See the reasons below.';
  return near.length > 0
    ? 'No service is relevant enough. See the near matches below, or reword the need.'
    : 'No service matches this need. Reword it, or add a service or a source.';
}

function explainMatch({ certainty, confidence, judged }: Decision): string {
  return [
    certainty === 'sure' && 'A caller may act on it without asking.',
    certainty === 'unsure' && 'This is a guess. A caller should choose a candidate, or ask.',
    judged && 'The judge chose it.',
    `Confidence ${confidence.toFixed(2)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A decision's outcome. Sure and unsure differ in word, icon and border, as well as in colour. */
export function Verdict({
  decision,
  children,
}: {
  decision: Decision;
  children: ReactNode;
}): ReactNode {
  const labelOf = useServiceLabel();
  const [best] = decision.candidates;
  const kind = decision.certainty ?? decision.outcome;
  const [word, tone, Icon] = LOOKS[kind];
  const service = best && { id: best.serviceId, label: labelOf(best) };
  return (
    <section className="verdict" data-tone={tone} data-kind={kind} aria-label="Verdict">
      <Icon />
      <div className="stack tight">
        <div role="status">
          <h2 className="clamp summary">
            <span className="toned">{word}</span>
            {best && `: ${describeAnswer({ service, capability: best.capability })}`}
          </h2>
          <p className="soft small">{best ? explainMatch(decision) : explainNoMatch(decision)}</p>
        </div>
        <div className="row">{children}</div>
      </div>
    </section>
  );
}
