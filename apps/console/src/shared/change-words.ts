import type { Change, ChangeKind, Difference } from '@waypost/model';
import {
  Activity,
  GitCompare,
  Minus,
  Pencil,
  Pin,
  PinOff,
  Plus,
  ShieldBan,
  ShieldCheck,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { Tone } from '../ui/tone';
import { subjectOf } from './differences';
import { protocolName } from './marks';

export const CHANGE_KINDS: Record<ChangeKind, { label: string; tone: Tone; icon: LucideIcon }> = {
  added: { label: 'Added', tone: 'good', icon: Plus },
  updated: { label: 'Updated', tone: 'info', icon: Pencil },
  removed: { label: 'Removed', tone: 'bad', icon: Minus },
  health: { label: 'Health', tone: 'neutral', icon: Activity },
  drift: { label: 'Drift', tone: 'warn', icon: GitCompare },
  pinned: { label: 'Pinned', tone: 'info', icon: Pin },
  unpinned: { label: 'Unpinned', tone: 'neutral', icon: PinOff },
  quarantined: { label: 'Quarantined', tone: 'bad', icon: ShieldBan },
  released: { label: 'Released', tone: 'good', icon: ShieldCheck },
};

/** What a change touched, in one line. */
export function summarize({ kind, differences, actor }: Change): string {
  const [first, ...rest] = differences;
  if (!first) return `by ${actor}`;
  const subject = kind === 'health' ? describeHealth(first) : subjectOf(first);
  return rest.length > 0 ? `${subject}, and ${rest.length} more` : subject;
}

export function describeHealth({ protocol, before, after }: Difference): string {
  const states = [before, after].filter((state) => typeof state === 'string').join(' → ');
  return protocol ? `${protocolName(protocol)}: ${states}` : states;
}
