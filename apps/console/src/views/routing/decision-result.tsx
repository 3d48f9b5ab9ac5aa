import { API_PREFIX } from '@waypost/model';
import type { Candidate, Decision, Rejection, RouteRequestInput } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useHasRole } from '../../api/session';
import { SERVER_URL } from '../../lib/addresses';
import { curlCommand } from '../../lib/curl';
import { decisionPath } from '../../lib/paths';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { Panel } from '../../ui/panel';
import { CandidateItem } from './candidate-item';
import { Reasons, ScoredService } from './scored-service';
import { useServiceLabel } from './service-label';
import type { PickedService } from './service-picker';
import { TeachButton } from './teach-button';
import type { Teaching } from './use-teaching';
import { Verdict } from './verdict';
import { WhyNotDialog } from './why-not-dialog';

interface Props {
  decision: Decision;
  request: RouteRequestInput;
  teaching: Teaching | undefined;
  /** Whether to link to the decision's own page. */
  linked?: boolean;
}

export function DecisionResult({ decision, request, teaching, linked }: Props): ReactNode {
  const { candidates, near, rejected, judged } = decision;
  const labelOf = useServiceLabel();
  const [asked, setAsked] = useState<{ service?: PickedService }>();

  function actionsFor(item: Candidate | Rejection): ReactNode {
    const service = { id: item.serviceId, label: labelOf(item) };
    return (
      <div className="row">
        {'call' in item && (
          <TeachButton teaching={teaching} answer={{ service, capability: item.capability }} />
        )}
        {item.serviceId !== candidates[0]?.serviceId && (
          <Button variant="quiet" onPress={() => setAsked({ service })}>
            Why not this one?
          </Button>
        )}
      </div>
    );
  }

  return (
    <>
      <Verdict decision={decision}>
        <Button onPress={() => setAsked({})}>Why not…</Button>
        <TeachButton teaching={teaching} answer={{}} />
      </Verdict>
      <Group title="Candidates" note="Relevant and callable, best first">
        {candidates.map((candidate, index) => (
          <CandidateItem key={index} candidate={candidate} actions={actionsFor(candidate)} />
        ))}
      </Group>
      <Group title="Rejected" note="Relevant, but ruled out for these reasons">
        {rejected.map((rejection, index) => (
          <ScoredService key={index} {...rejection} tone="neutral">
            <Reasons reasons={rejection.reasons} />
            {actionsFor(rejection)}
          </ScoredService>
        ))}
      </Group>
      <Group
        title="Near matches"
        note={judged ? 'Callable, but not chosen' : 'Callable, but below the relevance cutoff'}
      >
        {near.map((candidate, index) => (
          <CandidateItem key={index} candidate={candidate} isNear actions={actionsFor(candidate)} />
        ))}
      </Group>
      <Reference id={decision.id} request={request} linked={linked} />
      {asked && (
        <WhyNotDialog
          request={request}
          service={asked.service}
          teaching={teaching}
          onClose={() => setAsked(undefined)}
        />
      )}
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

/** How to find the decision again, and how to repeat its request. */
function Reference({
  id,
  request,
  linked,
}: { id: string } & Pick<Props, 'request' | 'linked'>): ReactNode {
  const signedIn = useHasRole('reader');
  const curl = curlCommand({
    url: `${SERVER_URL}${API_PREFIX}/route`,
    tokenVariable: signedIn ? 'WAYPOST_TOKEN' : undefined,
    body: request,
  });
  return (
    <Panel>
      <div className="row apart">
        <div className="grow soft small">
          <p>
            Decision <code>{id}</code>
            {!signedIn && ' is not kept, since you are not signed in.'}
            {linked && (
              <>
                {' · '}
                <Link to={decisionPath(id)}>Link to this decision</Link>
              </>
            )}
          </p>
          {signedIn && (
            <p>
              The command needs your token in <code>$WAYPOST_TOKEN</code>.
            </p>
          )}
        </div>
        <CopyButton label="Copy as curl" labelled text={curl} />
      </div>
    </Panel>
  );
}
