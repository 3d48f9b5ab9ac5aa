import type { Problem } from '@waypost/model';
import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Capped } from '../ui/capped';
import './problem-list.css';

/** Errors first, each in words, with its place and code below. */
export function ProblemList({ problems }: { problems: readonly Problem[] }): ReactNode {
  const sorted = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <Capped items={sorted} first={6}>
      {(shown) => (
        <ul className="problems">
          {shown.map(({ severity, code, path, message, url, line }, index) => {
            const Icon = severity === 'error' ? CircleX : TriangleAlert;
            return (
              <li key={index} data-tone={severity === 'error' ? 'bad' : 'warn'}>
                <Icon role="img" aria-label={severity} />
                <div>
                  <p>{message}</p>
                  <p className="mono muted">
                    {[code, url, path, line && `line ${line}`].filter(Boolean).join(' · ')}
                  </p>
                </div>
              </li>
            );
          })}
        </ul>
      )}
    </Capped>
  );
}
