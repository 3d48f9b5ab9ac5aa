import { z } from 'zod';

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
