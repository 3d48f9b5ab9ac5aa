import type { Difference } from '@waypost/model';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge';
import { Capped } from '../ui/capped';
import { compare } from './compare';
import { subjectOf, VERBS } from './describe-change';
import './differences.css';

function Comparison({ difference }: { difference: Difference }): ReactNode {
  const { byLine, parts } = useMemo(() => compare(difference), [difference]);
  return (
    <pre className="comparison" data-by-line={byLine || null} tabIndex={0}>
      {parts.map(({ value, added, removed }, index) => {
        const Tag = added ? 'ins' : removed ? 'del' : 'span';
        const sign = added ? '+ ' : removed ? '- ' : '  ';
        return <Tag key={index}>{byLine ? value.replaceAll(/^(?=.)/gm, sign) : value}</Tag>;
      })}
    </pre>
  );
}

export function Differences({ differences }: { differences: readonly Difference[] }): ReactNode {
  return (
    <Capped items={differences} first={20}>
      {(shown) => (
        <ul className="stack">
          {shown.map((difference, index) => (
            <li key={index} className="stack tight">
              <p className="row small">
                <span>
                  {VERBS[difference.kind]} <strong>{subjectOf(difference)}</strong>
                </span>
                {difference.risky && <Badge tone="warn">Risky</Badge>}
              </p>
              <Comparison difference={difference} />
            </li>
          ))}
        </ul>
      )}
    </Capped>
  );
}
