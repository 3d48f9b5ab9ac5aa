import type { Matcher } from '@waypost/model';
import { z } from 'zod';

// A question is a job on the match queue. Its answer is published to the asker's own channel, and
// each matcher publishes a pulse, by which askers know whether waiting is of any use.

export const PULSE_MS = 250;

export const questionSchema = z.object({
  id: z.number(),
  replyTo: z.string(),
  /** By then the asker has given up. */
  expiresAt: z.number(),
  method: z.enum(['route', 'search', 'rehearse']),
  args: z.array(z.unknown()),
});
export type Question = z.infer<typeof questionSchema>;

export type Answer = { id: number } & (
  | { result: unknown }
  | { error: { name: string; message: string } }
);

/** Channels are shared by all the numbered databases of one Redis, so the name says which. */
export function pulseChannel(database = 0): string {
  return `waypost:${database}:matchers`;
}

/** A `Matcher` that hands each of its calls to `ask`. */
export function matcherAsking(
  ask: (method: Question['method'], args: unknown[]) => Promise<unknown>,
): Matcher {
  return {
    route: (...args) => ask('route', args),
    search: (...args) => ask('search', args),
    rehearse: (...args) => ask('rehearse', args),
  } satisfies Record<keyof Matcher, (...args: unknown[]) => unknown> as Matcher;
}

export function callMatcher(
  matcher: Matcher,
  method: Question['method'],
  args: unknown[],
): Promise<unknown> {
  return Reflect.apply(matcher[method], matcher, args) as Promise<unknown>;
}
