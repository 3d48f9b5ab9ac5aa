import { createHmac } from 'node:crypto';
import type { Change } from '@waypost/model';
import type { LogGap, Notice } from '@waypost/store';

export interface WebhookEvent {
  /** The same on each retry, for receivers to deduplicate. */
  id: string;
  type: string;
  timestamp: string;
  data: unknown;
}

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

/** An event in the format of Standard Webhooks. */
export function signedMessage(
  webhookId: string,
  secret: string,
  { id: eventId, ...event }: WebhookEvent,
  now: Date,
): { headers: Record<string, string>; body: string } {
  const id = `msg_${webhookId}_${eventId}`;
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const body = JSON.stringify(event);
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return {
    headers: {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    },
    body,
  };
}
