import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './tone';
import './timeline.css';

interface Props {
  icon: LucideIcon;
  tone: Tone;
  children: ReactNode;
}

export function Timeline({ children }: { children: ReactNode }): ReactNode {
  return <ol className="timeline">{children}</ol>;
}

export function TimelineItem({ icon: Icon, tone, children }: Props): ReactNode {
  return (
    <li>
      <span className="timeline-icon" data-tone={tone}>
        <Icon />
      </span>
      <div className="stack tight">{children}</div>
    </li>
  );
}
