import type { Change, ChangeKind, Difference } from '@waypost/model';
import {
  Activity,
  Check,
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
import { protocolName } from './protocols';

interface Appearance {
  label: string;
  tone: Tone;
  icon: LucideIcon;
}

export const CHANGE_KINDS: Record<ChangeKind, Appearance> = {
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

export const VERBS = { added: 'Added', removed: 'Removed', changed: 'Changed' };

/** A drift without differences is the end of one: it was approved, or the service reverted it. */
export function appearanceOf({ kind, differences }: Change): Appearance {
  const ended = kind === 'drift' && differences.length === 0;
  return ended ? { label: 'Drift ended', tone: 'neutral', icon: Check } : CHANGE_KINDS[kind];
}

/** What a difference is about, such as "description of refund (MCP)". */
export function subjectOf({ protocol, capability, field }: Difference): string {
  const iface = protocol && protocolName(protocol);
  const place = capability ? `${capability} (${iface})` : iface && `the ${iface} interface`;
  return [field, place].filter(Boolean).join(' of ');
}

/** Whether its summary is complete, so that it needs no diff. */
export function isBrief({ kind }: Change): boolean {
  return kind === 'health' || kind === 'quarantined';
}

/** What a change touched, in one line. */
export function summarize({ kind, differences }: Change): string | undefined {
  const [first, ...rest] = differences;
  if (!first) return undefined;
  if (kind === 'health') return differences.map(describeHealth).join(', ');
  if (kind === 'quarantined' && typeof first.after === 'string') return first.after;
  const subject = `${VERBS[first.kind]} ${subjectOf(first)}`;
  return rest.length > 0 ? `${subject}, and ${rest.length} more` : subject;
}

function describeHealth({ protocol, before, after }: Difference): string {
  const states = [before, after].filter((state) => typeof state === 'string').join(' → ');
  return protocol ? `${protocolName(protocol)}: ${states}` : states;
}
