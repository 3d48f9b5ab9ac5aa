import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './tone';
import './badge.css';

interface Props {
  tone?: Tone;
  /** Says what the word means, on hover. */
  hint?: string;
  children: ReactNode;
}

export function Badge({
  tone = 'neutral',
  icon: Icon,
  hint,
  children,
}: Props & { icon?: LucideIcon }): ReactNode {
  return (
    <span className="badge" data-tone={tone} title={hint}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

/** A state as a dot and a word, so that colour never carries it alone. */
export function Status({ tone = 'neutral', hint, children }: Props): ReactNode {
  return (
    <span className="status" data-tone={tone} title={hint}>
      {children}
    </span>
  );
}

export function Tags({ values }: { values: readonly string[] }): ReactNode {
  return (
    <span className="tags">
      {[...new Set(values)].map((value) => (
        <Badge key={value}>{value}</Badge>
      ))}
    </span>
  );
}
