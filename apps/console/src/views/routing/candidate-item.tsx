import type { Candidate } from '@waypost/model';
import type { ReactNode } from 'react';
import { describeAuth } from '../../shared/describe-auth';
import { CertaintyBadge, HealthStatus, ProtocolBadge, TrustBadge } from '../../shared/badges';
import { Json } from '../../ui/code';
import { Disclosure } from '../../ui/disclosure';
import { ExternalLink } from '../../ui/external-link';
import { Facts } from '../../ui/facts';
import { Evidence, ScoredService } from './scored-service';

const TONES = { sure: 'good', unsure: 'warn', unknown: 'accent' } as const;

export function CandidateItem({
  candidate,
  isNear,
  actions,
}: {
  candidate: Candidate;
  isNear?: boolean;
  actions: ReactNode;
}): ReactNode {
  const { capability, protocol, identifier, endpoint, cardUrl, trust, health, why, call } =
    candidate;
  const tone = isNear ? 'neutral' : TONES[candidate.certainty ?? 'unknown'];
  const marks = (
    <>
      {capability && <code className="clamp soft">{capability}</code>}
      {!isNear && <CertaintyBadge certainty={candidate.certainty} />}
      <ProtocolBadge protocol={protocol} />
      <TrustBadge trust={trust} />
      {health !== 'unknown' && <HealthStatus health={health} />}
    </>
  );
  return (
    <ScoredService {...candidate} tone={tone} marks={marks}>
      <Evidence why={why} />
      <div className="small">
        <Disclosure summary={<span className="muted">How to call it</span>}>
          <Facts
            facts={{
              Identifier: <code>{identifier}</code>,
              Endpoint: endpoint && <code>{endpoint}</code>,
              Card: cardUrl && <ExternalLink url={cardUrl} />,
              Auth: describeAuth(call.auth),
            }}
          />
          <Json label="call" value={call} />
        </Disclosure>
      </div>
      {actions}
    </ScoredService>
  );
}
