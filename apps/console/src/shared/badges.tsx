import type {
  Certainty,
  CrawlStatus,
  Health,
  ServiceSummary,
  SourceState,
  Trust,
} from '@waypost/model';
import {
  BadgeCheck,
  EyeOff,
  GitCompare,
  History,
  LoaderCircle,
  Lock,
  Pin,
  ShieldBan,
  ShieldCheck,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural, sentenceCase } from '../lib/format';
import { Badge, Status } from '../ui/badge';
import type { Tone } from '../ui/tone';
import { findProtocol, protocolName } from './protocols';

const HEALTH: Record<Health, [Tone, hint: string]> = {
  unknown: ['neutral', 'It has not been probed'],
  up: ['good', 'It answers in its protocol'],
  'needs-auth': ['info', 'It answers, and asks for credentials'],
  'wrong-protocol': ['bad', 'Something else answers there, so it is out of routing'],
  down: ['bad', 'It does not answer, so it is out of routing'],
};

export const TRUST: Record<Trust, { tone: Tone; icon?: LucideIcon; hint: string }> = {
  relisted: {
    tone: 'warn',
    hint: 'Another source has the authoritative listing, so this one is not routed to',
  },
  unverified: { tone: 'neutral', hint: 'Nothing ties it to the domain that it claims' },
  domain: { tone: 'neutral', icon: ShieldCheck, hint: 'Listed by the domain that it claims' },
  signed: { tone: 'good', icon: BadgeCheck, hint: 'Signed with a key of its own domain' },
};

const SOURCE_STATE: Record<SourceState, [Tone, label: string]> = {
  pending: ['neutral', 'Pending'],
  ok: ['good', 'OK'],
  failing: ['bad', 'Failing'],
  held: ['warn', 'Held'],
};

const CERTAINTY: Record<Certainty, { tone: Tone; hint: string }> = {
  sure: { tone: 'good', hint: 'A caller may act on it without asking' },
  unsure: { tone: 'warn', hint: 'It is plausible, but a caller should check that it fits' },
};

/** Nothing for a decision that release 0.1 kept, which has no certainty. */
export function CertaintyBadge({ certainty }: { certainty?: Certainty }): ReactNode {
  return certainty && <Badge {...CERTAINTY[certainty]}>{sentenceCase(certainty)}</Badge>;
}

export function HealthStatus({ health }: { health: Health }): ReactNode {
  const [tone, hint] = HEALTH[health];
  return (
    <Status tone={tone} hint={hint}>
      {sentenceCase(health)}
    </Status>
  );
}

export function TrustBadge({ trust }: { trust: Trust }): ReactNode {
  return <Badge {...TRUST[trust]}>{sentenceCase(trust)}</Badge>;
}

export function ProtocolBadge({ protocol }: { protocol: string }): ReactNode {
  return <Badge tone={findProtocol(protocol)?.tone}>{protocolName(protocol)}</Badge>;
}

/** Whether a crawl is under way, or the first one is about to start. */
export function isBeingRead(status: CrawlStatus | undefined): boolean {
  return status !== undefined && (status.crawling || status.state === 'pending');
}

/** Whether a block keeps the source from being read, or leaves out all that it lists. */
export function isBlocked({ state, services, problems }: CrawlStatus): boolean {
  const blocks = problems.filter(({ code }) => code === 'blocked');
  if (state === 'failing') return blocks.some(({ severity }) => severity === 'error');
  return state === 'ok' && services === 0 && blocks.length > 0;
}

export function CrawlState({ status }: { status: CrawlStatus }): ReactNode {
  const [tone, label] = isBlocked(status)
    ? (['warn', 'Blocked'] as const)
    : SOURCE_STATE[status.state];
  if (!status.crawling) return <Status tone={tone}>{label}</Status>;
  return (
    <span className="row soft small nowrap">
      <LoaderCircle className="spin" />
      Crawling{status.progress ? `, ${plural(status.progress, 'document')} read` : ''}
    </span>
  );
}

/** Whatever is out of the ordinary about a service. */
export function ServiceFlags({ service }: { service: ServiceSummary }): ReactNode {
  const flags: [shown: unknown, label: string, Tone, LucideIcon?][] = [
    [service.quarantine, 'Quarantined', 'bad', ShieldBan],
    [service.drift, 'Awaits review', 'warn', GitCompare],
    [service.pinnedRevision, 'Pinned', 'info', Pin],
    [service.stale, 'Stale', 'warn', History],
    [service.visibility === 'private', 'Private', 'neutral', Lock],
    [service.visibility === 'unlisted', 'Unlisted', 'neutral', EyeOff],
    [service.visibility !== 'public' && service.access?.share, 'Shared', 'neutral'],
    [service.maturity === 'preview', 'Preview', 'neutral'],
    [service.maturity === 'deprecated', 'Deprecated', 'warn'],
  ];
  return flags
    .filter(([shown]) => shown)
    .map(([, label, tone, icon]) => (
      <Badge key={label} tone={tone} icon={icon}>
        {label}
      </Badge>
    ));
}
