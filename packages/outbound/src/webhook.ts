import { createHmac } from 'node:crypto';
import type { OutboundClients } from './outbound';

export interface WebhookEvent {
  /** The same on each retry, for receivers to deduplicate. */
  id: string;
  type: string;
  timestamp: string;
  data: unknown;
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

/** Posts one signed event. Gives what went wrong, if anything. */
export async function postWebhook(
  outbound: OutboundClients,
  { id, url, secret }: { id: string; url: string; secret: string },
  event: WebhookEvent,
  timeoutMs: number,
): Promise<string | undefined> {
  const message = signedMessage(id, secret, event, new Date());
  const answer = await outbound
    .clientFor({ namedBy: 'caller', url })
    .request(url, { method: 'POST', ...message, timeoutMs });
  if (!answer.ok) return answer.message;
  return answer.status < 200 || answer.status >= 300 ? `It answered ${answer.status}` : undefined;
}
