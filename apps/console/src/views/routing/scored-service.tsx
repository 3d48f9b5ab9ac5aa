import type { Rejection } from '@waypost/model';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { percent } from '../../charts/scale';
import { servicePath } from '../../lib/paths';
import type { Tone } from '../../ui/tone';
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
  title = name,
  identifier,
  score,
  tone,
  marks,
  children,
}: Props): ReactNode {
  return (
    <li className="stack tight">
      <div className="scored">
        <div className="row">
          <Link to={servicePath(serviceId)} className="name-link clamp" title={identifier}>
            {title}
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
