import type { SendMessageRequest } from '@a2a-js/sdk';
import { UnsupportedOperationError } from '@a2a-js/sdk/errors';
import { instructionsIn } from './message-content';
import type { Requester } from './requester';

export const VIA_HEADER = 'waypost-via';
const MAX_HOPS = 4;

/** The identifiers of the agents to which this message has been delegated before, if they passed that on. */
export function viaOf(request: SendMessageRequest, { headers }: Requester): string[] {
  const named = [
    instructionsIn(request).via,
    String(headers[VIA_HEADER] ?? '').split(/, */),
  ].flat();
  const via = [
    ...new Set(
      named.filter(
        (one): one is string => typeof one === 'string' && /^[!-+\--~]{1,400}$/.test(one),
      ),
    ),
  ];
  if (via.length < MAX_HOPS) return via;
  throw new UnsupportedOperationError(
    `This message has been delegated ${MAX_HOPS} times, so it is taken for a loop.`,
  );
}
