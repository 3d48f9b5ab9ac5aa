import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './tone';
import './states.css';

interface Props {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

/** Stands where content would be: says why there is none, and what to do next. */
export function Empty({ icon: Icon, tone = 'neutral', title, children, action }: Props): ReactNode {
  return (
    <div className="empty" data-tone={tone}>
      <span className="empty-icon">
        <Icon />
      </span>
      <strong>{title}</strong>
      {children && <p className="muted small">{children}</p>}
      {action && <div className="row empty-action">{action}</div>}
    </div>
  );
}

export function Loading({ rows = 4 }: { rows?: number }): ReactNode {
  return (
    <div className="loading" role="status" aria-busy="true">
      <span className="visually-hidden">Loading</span>
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} />
      ))}
    </div>
  );
}
