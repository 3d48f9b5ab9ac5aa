import { z } from 'zod';
import { durationSchema } from '../duration';
import { healthSchema } from '../health';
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

/** One hosted service's state, and its calls by all callers. */
export const serviceUsageSchema = z
  .object({
    id: z.string(),
    title: z.string().optional(),
    owner: z.string().optional(),
    health: healthSchema,
    awaitsReview: z.boolean(),
    quarantined: z.boolean(),
    ...usageCountsSchema.shape,
  })
  .meta({ id: 'ServiceUsage' });
export type ServiceUsage = z.infer<typeof serviceUsageSchema>;

export const usageByServiceSchema = usageSchema.extend({
  items: z.array(serviceUsageSchema),
  unhealthy: z.number().describe('Of all these services, those that fail their probes'),
  awaitingReview: z.number().describe('Of all these services, those with a change to approve'),
});
export type UsageByService = z.infer<typeof usageByServiceSchema>;

const usageQuerySchema = pageQuerySchema.extend({ since: durationSchema.default('7d') });

export const usageOperations = {
  listUsage: {
    method: 'GET',
    path: '/usage',
    summary: "Count the calls to each service of the caller's teams, those in trouble first",
    role: 'owner',
    query: usageQuerySchema,
    response: usageByServiceSchema,
  },
  getUsage: {
    method: 'GET',
    path: '/services/{id}/usage',
    summary: "Count a service's calls by caller and capability, the busiest first, and by hour",
    role: 'owner',
    params: idParamsSchema,
    query: usageQuerySchema,
    response: usageSchema,
  },
} as const satisfies Record<string, Operation>;
