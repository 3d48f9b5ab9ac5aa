import { API_PREFIX } from '@waypost/model';
import type { Decision, Rejection, RouteRequestInput } from '@waypost/model';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useHasRole } from '../../api/session';
import { SERVER_URL } from '../../lib/addresses';
import { curlCommand } from '../../lib/curl';
import { decisionPath } from '../../lib/paths';
import { Badge } from '../../ui/badge';
import { CopyButton } from '../../ui/copy-button';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { CandidateItem } from './candidate-item';
import { ScoredService } from './scored-service';

function explainNoMatch({ judged, near, rejected }: Decision): string {
  if (judged) return 'The judge found that none of the near matches below meets the need';
  if (rejected.length > 0)
    return 'Some services match the need, but each was rejected. See the reasons below';
  return near.length > 0
    ? 'No service is relevant enough. See the near matches below, or reword the need'
    : 'No service matches this need. Reword it, or add a service or a source';
}

function explainMatch({ certainty, confidence }: Decision): string {
  const measured = `Confidence ${confidence.toFixed(2)}`;
  if (!certainty) return measured;
  return certainty === 'sure'
    ? `Sure: a caller may act without asking · ${measured}`
    : `Unsure: a caller should choose among the candidates, or ask · ${measured}`;
}

export function DecisionResult({
  decision,
  request,
  linked,
}: {
  decision: Decision;
  request: RouteRequestInput;
  /** Whether to link to the decision's own page. */
  linked?: boolean;
}): ReactNode {
  const { id, certainty, candidates, near, rejected } = decision;
  const signedIn = useHasRole('reader');
  const [best] = candidates;
  const curl = curlCommand({
    url: `${SERVER_URL}${API_PREFIX}/route`,
    tokenVariable: signedIn ? 'WAYPOST_TOKEN' : undefined,
    body: request,
  });
  return (
    <>
      <Notice
        tone={best && certainty !== 'unsure' ? 'good' : 'warn'}
        title={best ? `Matched ${best.title ?? best.name}` : 'No match'}
        actions={<CopyButton label="Copy as curl" labelled text={curl} />}
      >
        {best ? explainMatch(decision) : explainNoMatch(decision)}
        {linked && (
          <>
            {' · '}
            <Link to={decisionPath(id)}>Link to this decision</Link>
          </>
        )}
      </Notice>
      <Group title="Candidates" note="Relevant and callable, best first">
        {candidates.map((candidate, index) => (
          <CandidateItem key={index} candidate={candidate} tone="accent" />
        ))}
      </Group>
      <Group title="Rejected" note="Relevant, but ruled out for these reasons">
        {rejected.map((rejection, index) => (
          <Rejected key={index} rejection={rejection} />
        ))}
      </Group>
      <Group
        title="Near matches"
        note={
          decision.judged ? 'Callable, but not chosen' : 'Callable, but below the relevance cutoff'
        }
      >
        {near.map((candidate, index) => (
          <CandidateItem key={index} candidate={candidate} tone="neutral" />
        ))}
      </Group>
    </>
  );
}

function Group({
  title,
  note,
  children,
}: {
  title: string;
  note: string;
  children: ReactNode[];
}): ReactNode {
  if (children.length === 0) return null;
  return (
    <Panel title={title} note={note} flush>
      <ol className="rows" aria-label={title}>
        {children}
      </ol>
    </Panel>
  );
}

function Rejected({ rejection }: { rejection: Rejection }): ReactNode {
  return (
    <ScoredService {...rejection} tone="neutral">
      {rejection.reasons.map(({ code, message }, index) => (
        <p key={index} className="soft small">
          <Badge tone="bad">{code}</Badge> {message}
        </p>
      ))}
    </ScoredService>
  );
}
