import { z } from 'zod';
import { durationSchema } from '../duration';
import { idParamsSchema, pageOf, pageQuerySchema } from './common';
import type { Operation } from './operation';

const usageCountsSchema = z.object({
  calls: z.number().describe('Those that Waypost sent on, however they ended'),
  errors: z.number().describe('Of calls, those that ended in an error, failures included'),
  failures: z.number().describe('Of errors, those with a 5xx or no whole answer'),
  cancelled: z.number().describe('Of calls, those that the caller left'),
  refused: z.number().describe('Those that Waypost did not send on'),
});
export type UsageCounts = z.infer<typeof usageCountsSchema>;

/** One caller's calls to one capability. */
export const usageItemSchema = z
  .object({
    /** Its name, which others may share. All anonymous callers are `anonymous`. */
    caller: z.string(),
    /** The teams that it had at its last call. */
    teams: z.array(z.string()),
    /** Absent when the calls named none that the catalog has, as messages to an agent do. */
    capability: z.string().optional(),
    ...usageCountsSchema.shape,
    /** Estimates, within 10%. Absent when every call was refused or cancelled. */
    p50Ms: z.number().optional(),
    p95Ms: z.number().optional(),
    /** The start of the last hour with a call. */
    lastHour: z.string(),
  })
  .meta({ id: 'UsageItem' });
export type UsageItem = z.infer<typeof usageItemSchema>;

export const usageSchema = pageOf(usageItemSchema).extend({
  /** The start of the first hour that is counted. */
  since: z.string(),
  /** Over all items, oldest first. An hour without calls is left out. */
  hours: z.array(usageCountsSchema.extend({ hour: z.string() })),
});
export type Usage = z.infer<typeof usageSchema>;

export const usageOperations = {
  getUsage: {
    method: 'GET',
    path: '/services/{id}/usage',
    summary: "Count a service's calls by caller and capability, the busiest first, and by hour",
    role: 'owner',
    params: idParamsSchema,
    query: pageQuerySchema.extend({ since: durationSchema.default('7d') }),
    response: usageSchema,
  },
} as const satisfies Record<string, Operation>;
