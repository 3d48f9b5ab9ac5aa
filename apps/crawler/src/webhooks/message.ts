import { createHmac } from 'node:crypto';
import type { Change } from '@waypost/model';

/** A change as Standard Webhooks has it sent. The id is the same on each retry, for receivers to deduplicate. */
export function signedMessage(
  webhookId: string,
  secret: string,
  change: Change,
  now: Date,
): { headers: Record<string, string>; body: string } {
  // After a restore, the log gives out numbers that it has used before.
  const id = `msg_${webhookId}_${change.sequence}_${Date.parse(change.at)}`;
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const body = JSON.stringify({
    type: `service.${change.kind}`,
    timestamp: change.at,
    data: change,
  });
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
