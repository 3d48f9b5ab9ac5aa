import type { Reason, Rejection } from '@waypost/model';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { percent } from '../../charts/scale';
import { servicePath } from '../../lib/paths';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';
import { useServiceLabel } from './service-label';
import './routing.css';

interface Props extends Omit<Rejection, 'reasons'> {
  tone: Tone;
  marks?: ReactNode;
  children: ReactNode;
}

/** A service in a decision, with its score. */
export function ScoredService({
  serviceId,
  name,
  title,
  identifier,
  score,
  tone,
  marks,
  children,
}: Props): ReactNode {
  const labelOf = useServiceLabel();
  return (
    <li className="stack tight">
      <div className="scored">
        <div className="row">
          <Link to={servicePath(serviceId)} className="name-link" title={identifier}>
            {labelOf({ identifier, name, title })}
          </Link>
          {marks}
        </div>
        <span className="score numeric">
          <span className="score-bar" data-tone={tone}>
            <span style={{ width: percent(score, 1) }} />
          </span>
          <span className="visually-hidden">Score</span>
          {score.toFixed(2)}
        </span>
      </div>
      {children}
    </li>
  );
}

export function Evidence({ why }: { why: string[] }): ReactNode {
  return (
    <ul className="evidence" aria-label="Evidence">
      {why.map((reason, index) => (
        <li key={index}>{reason}</li>
      ))}
    </ul>
  );
}

export function Reasons({ reasons }: { reasons: Reason[] }): ReactNode {
  return reasons.map(({ code, message }, index) => (
    <p key={index} className="soft small">
      <Badge tone="bad">{code}</Badge> {message}
    </p>
  ));
}
