import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Tone } from './tone';
import './stats.css';

export interface Stat {
  label: string;
  value: string;
  note?: ReactNode;
  tone?: Tone;
  to?: string;
}

export function Stats({ stats }: { stats: Stat[] }): ReactNode {
  return (
    <ul className="stats">
      {stats.map(({ label, value, note, tone, to }) => (
        <li key={label} data-tone={tone}>
          <span className="eyebrow">{to ? <Link to={to}>{label}</Link> : label}</span>
          <strong>{value}</strong>
          {note && <span className="muted small">{note}</span>}
        </li>
      ))}
    </ul>
  );
}
