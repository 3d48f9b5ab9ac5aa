import { z } from 'zod';
import { durationMs, durationSchema, MINUTE_MS } from './duration';

/** At the default interval of 10 s, a service that hangs is out of routing within 10 + 5 + 4 + 5 s. */
export const DEFAULT_HEALTH_TIMEOUT = '5s';

export const healthTimeoutSchema = durationSchema
  .refine((given) => durationMs(given) <= MINUTE_MS, {
    error: 'A probe can be given 1m at most',
    when: ({ issues }) => issues.length === 0,
  })
  .describe(`How long one probe may take, up to 1m. Default: ${DEFAULT_HEALTH_TIMEOUT}`);

/** From the state that says least to the one that most needs attention. */
export const healthSchema = z.enum(['unknown', 'up', 'needs-auth', 'wrong-protocol', 'down']);
export type Health = z.infer<typeof healthSchema>;

export const healthRecordSchema = z
  .object({ state: healthSchema, since: z.string(), detail: z.string().optional() })
  .meta({ id: 'HealthRecord' });
export type HealthRecord = z.infer<typeof healthRecordSchema>;

export function keepsOutOfRouting(health: Health): boolean {
  return health === 'down' || health === 'wrong-protocol';
}

/** A service is as healthy as its least healthy interface. */
export function worstHealth(states: Health[]): Health {
  return healthSchema.options.findLast((state) => states.includes(state)) ?? 'unknown';
}
