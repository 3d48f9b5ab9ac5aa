import type { Change } from '@waypost/model';
import type { WebhookEvent } from '@waypost/outbound';
import type { LogGap, Notice } from '@waypost/store';

export function changeEvent(change: Change): WebhookEvent {
  // After a restore, the log gives out numbers that it has used before.
  const id = `${change.sequence}_${Date.parse(change.at)}`;
  return { id, type: `service.${change.kind}`, timestamp: change.at, data: change };
}

export function noticeEvents({
  change,
  isWanted,
  owner,
  contact,
  cause,
  lostNeeds,
}: Notice): WebhookEvent[] {
  const event = changeEvent(change);
  const events = isWanted ? [{ ...event, data: { ...change, owner, contact, cause } }] : [];
  if (!lostNeeds) return events;
  const { sequence, at, serviceId, identifier, revision, actor } = change;
  const data = {
    sequence,
    at,
    serviceId,
    identifier,
    revision,
    actor,
    owner,
    contact,
    ...lostNeeds,
  };
  return [...events, { ...event, id: `${event.id}_needs`, type: 'service.needs-lost', data }];
}

export function gapEvent({ restoredAt, ...gap }: LogGap, now: Date): WebhookEvent {
  return {
    id: `gap_${gap.after}_${gap.through}_${restoredAt?.getTime() ?? 0}`,
    type: 'log.gap',
    timestamp: (restoredAt ?? now).toISOString(),
    data: { reason: restoredAt ? 'restored' : 'pruned', ...gap },
  };
}
