import { z } from 'zod';
import { pageQuerySchema } from './common';
import type { Operation } from './operation';

/** Kept needs of like meaning that found nothing, or nothing sure. */
export const gapSchema = z
  .object({
    /** How often they were asked. */
    count: z.number(),
    /** The most frequent first. Only an admin gets other callers' words. */
    examples: z.array(z.string()),
    /** What comes closest now, of what the caller may see. Absent when nothing does. */
    nearest: z
      .object({
        serviceId: z.string(),
        identifier: z.string(),
        name: z.string(),
        capability: z.string().optional(),
      })
      .optional(),
  })
  .meta({ id: 'Gap' });
export type Gap = z.infer<typeof gapSchema>;

export const gapListSchema = z.object({
  items: z.array(gapSchema),
  total: z.number(),
  /** Whether a limit left some needs out: the oldest, or those that were asked least. */
  truncated: z.boolean(),
});
export type GapList = z.infer<typeof gapListSchema>;

export const gapOperations = {
  listGaps: {
    method: 'GET',
    path: '/gaps',
    summary: 'Group the kept needs that found nothing or were unsure, the largest group first',
    role: 'owner',
    query: pageQuerySchema.pick({ limit: true }),
    response: gapListSchema,
  },
} as const satisfies Record<string, Operation>;
