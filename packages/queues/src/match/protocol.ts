import type { Matcher } from '@waypost/model';
import { z } from 'zod';

// A request is a job on the match queue. Its answer is published to the client's own channel, and
// each matcher publishes a heartbeat, by which clients know whether a matcher is running.

export const HEARTBEAT_MS = 250;

export const matchRequestSchema = z.object({
  id: z.number(),
  replyTo: z.string(),
  /** By then the client has given up. */
  expiresAt: z.number(),
  method: z.enum(['route', 'search', 'rehearse', 'groupNeeds']),
  args: z.array(z.unknown()),
});
export type MatchRequest = z.infer<typeof matchRequestSchema>;

export type MatchReply = { id: number } & (
  | { result: unknown }
  | { error: { name: string; message: string } }
);

export function heartbeatChannel(channelPrefix: string): string {
  return `${channelPrefix}:matchers`;
}

/** A `Matcher` that hands each of its calls to `ask`. */
export function forwardingMatcher(
  ask: (method: MatchRequest['method'], args: unknown[]) => Promise<unknown>,
): Matcher {
  return {
    route: (...args) => ask('route', args),
    search: (...args) => ask('search', args),
    rehearse: (...args) => ask('rehearse', args),
    groupNeeds: (...args) => ask('groupNeeds', args),
  } satisfies Record<keyof Matcher, (...args: unknown[]) => unknown> as Matcher;
}

export function callMatcher(
  matcher: Matcher,
  method: MatchRequest['method'],
  args: unknown[],
): Promise<unknown> {
  return Reflect.apply(matcher[method], matcher, args) as Promise<unknown>;
}
