import type { IncomingHttpHeaders } from 'node:http';
import { hashToken } from './api-token';

const MAX_KEPT = 10_000;

/** Maps recently accepted tokens to their callers. It grants nothing, so it may be out of date. */
export class RecentTokens {
  /** Two generations, so that forgetting the oldest costs nothing. */
  private newer = new Map<string, string>();
  private older = new Map<string, string>();

  add(headers: IncomingHttpHeaders, callerId: string): void {
    if (this.newer.size >= MAX_KEPT) [this.older, this.newer] = [this.newer, new Map()];
    const key = keyOf(headers);
    if (key) this.newer.set(key, callerId);
  }

  callerOf(headers: IncomingHttpHeaders): string | undefined {
    const key = keyOf(headers);
    return key === undefined ? undefined : (this.newer.get(key) ?? this.older.get(key));
  }
}

/** Of both headers, since either may be the one that was accepted. */
function keyOf({
  authorization,
  'waypost-authorization': own,
}: IncomingHttpHeaders): string | undefined {
  if (!authorization && !own) return undefined;
  return hashToken(JSON.stringify([authorization, own])).toString('base64');
}
