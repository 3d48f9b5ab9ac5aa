import type { Candidate } from '@waypost/model';
import type { ReactNode } from 'react';
import { HealthStatus, ProtocolBadge, TrustBadge } from '../../shared/badges';
import { describeAuth } from '../../shared/describe-auth';
import { Json } from '../../ui/code';
import { Disclosure } from '../../ui/disclosure';
import { ExternalLink } from '../../ui/external-link';
import { Facts } from '../../ui/facts';
import type { Tone } from '../../ui/tone';
import { ScoredService } from './scored-service';

export function CandidateItem({
  candidate,
  tone,
}: {
  candidate: Candidate;
  tone: Tone;
}): ReactNode {
  const { capability, protocol, identifier, endpoint, cardUrl, trust, health, why, call } =
    candidate;
  const marks = (
    <>
      {capability && <code className="clamp soft">{capability}</code>}
      <ProtocolBadge protocol={protocol} />
      <TrustBadge trust={trust} />
      {health !== 'unknown' && <HealthStatus health={health} />}
    </>
  );
  return (
    <ScoredService {...candidate} tone={tone} marks={marks}>
      <ul className="evidence" aria-label="Evidence">
        {why.map((reason, index) => (
          <li key={index}>{reason}</li>
        ))}
      </ul>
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
    </ScoredService>
  );
}
