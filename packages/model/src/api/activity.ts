import { z } from 'zod';
import { callerSchema, visibilitySchema } from '../access';
import { changeSchema } from '../change';
import { decisionSchema, routeRequestSchema } from '../decision';
import { driftSettingSchema, reviewerSchema } from '../declaration';
import { rankingSchema } from '../matcher';
import { pageOf, pageQuerySchema } from './common';

/** Something that keeps a process from its job, or a role that no process runs. */
export const processProblemSchema = z
  .object({
    part: z.string(),
    message: z.string(),
    restartCures: z.boolean(),
    since: z.string().optional(),
    /** Its host and port. Only for admins. */
    process: z.string().optional(),
    roles: z.array(z.string()).optional(),
  })
  .meta({ id: 'ProcessProblem' });
export type ProcessProblem = z.infer<typeof processProblemSchema>;

export const statusSchema = z
  .object({
    /** Those that the caller may see. */
    services: z.number(),
    /** Due or running crawls, and changes not yet published, indexed or embedded. */
    pending: z.number(),
    ranking: rankingSchema,
    /** Absent when every process can do its job. */
    problems: z.array(processProblemSchema).optional(),
    version: z.string(),
  })
  .meta({ id: 'Status' });
export type Status = z.infer<typeof statusSchema>;

/** Who is calling, and whom. */
export const sessionSchema = callerSchema
  .omit({ id: true })
  .extend({
    host: z.object({ name: z.string(), domain: z.string(), publicUrl: z.string() }),
    /** What a declaration gets where it says nothing. Only for owners and admins. */
    defaults: z
      .object({
        visibility: visibilitySchema,
        proxy: z.boolean(),
        drift: driftSettingSchema,
        reviewer: reviewerSchema,
      })
      .optional(),
    version: z.string(),
  })
  .meta({ id: 'Session' });
export type Session = z.infer<typeof sessionSchema>;

/** A decision as it was kept, with its request. */
export const keptDecisionSchema = decisionSchema
  .extend({
    at: z.string(),
    caller: z.string(),
    request: routeRequestSchema,
    /** Set when it was too large to keep whole. */
    truncated: z.boolean().optional(),
  })
  .meta({ id: 'KeptDecision' });
export type KeptDecision = z.infer<typeof keptDecisionSchema>;

export const changeQuerySchema = pageQuerySchema.extend({
  cursor: z
    .string()
    .max(500)
    .optional()
    .describe('A nextCursor, or "now". Default: the oldest change that is kept'),
  order: z.enum(['oldest', 'newest']).default('oldest').describe('Which comes first'),
});

/** Oldest first there is always a `nextCursor`, to poll with. `total` counts from the cursor on. */
export const changeFeedSchema = pageOf(changeSchema);

export const attentionSchema = z
  .object({
    kind: z.enum([
      'source-failing',
      'source-held',
      'service-unread',
      'service-down',
      'drift',
      'quarantined',
      'webhook-failing',
      'bad-mark',
    ]),
    /** Of the source, service, webhook or workload. With `service-unread` there may be only a declaration. */
    id: z.string(),
    name: z.string(),
    detail: z.string(),
    since: z.string().optional(),
  })
  .meta({ id: 'Attention' });
export type Attention = z.infer<typeof attentionSchema>;

export const overviewQuerySchema = z.object({ window: z.enum(['1h', '24h', '7d']).default('1h') });

/** One step of time. Latencies are absent when nothing was routed. */
export const seriesPointSchema = z.object({
  at: z.string(),
  crawlsRead: z.number(),
  crawlsUnchanged: z.number(),
  crawlsFailed: z.number(),
  queueDepth: z.number(),
  routes: z.number(),
  routeP50Ms: z.number().optional(),
  routeP95Ms: z.number().optional(),
});
export type SeriesPoint = z.infer<typeof seriesPointSchema>;

export const overviewSchema = z
  .object({
    counts: z.object({ services: z.number(), hosted: z.number(), sources: z.number() }),
    /** The first few of each kind. */
    attention: z.array(attentionSchema),
    attentionCounts: z.record(attentionSchema.shape.kind, z.number()),
    /** About the configuration. Only for admins. */
    warnings: z.array(z.string()).optional(),
    stepSeconds: z.number(),
    /** Oldest first, without gaps. Empty unless the caller is an admin. */
    series: z.array(seriesPointSchema),
  })
  .meta({ id: 'Overview' });
export type Overview = z.infer<typeof overviewSchema>;
