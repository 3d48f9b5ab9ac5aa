import { z } from 'zod';
import { sourceUrlSchema } from './address';
import { reasonSchema } from './decision';
import { headersSchema } from './credentials';
import { problemSchema } from './problem';
import { requirementsSchema } from './requirements';
import { serviceSchema } from './service';
import { traceSchema } from './trace';
import type { TraceStep } from './trace';
import { trustSchema } from './trust';

export const inspectionRequestSchema = z
  .strictObject({
    url: sourceUrlSchema.describe('A domain, or the URL of a site, catalog, card or MCP server'),
    require: requirementsSchema.default({}),
    repeat: z.int().min(1).max(1000).default(1).describe('Rounds, which share one HTTP cache'),
    everyMs: z.int().min(0).max(3_600_000).default(3000).describe('The pause between rounds'),
    headers: headersSchema.optional().describe('Sent to its origin alone'),
  })
  .meta({ id: 'InspectionRequest' });
export type InspectionRequest = z.infer<typeof inspectionRequestSchema>;

export const verdictSchema = z.enum(['ready', 'rejected']);
export type Verdict = z.infer<typeof verdictSchema>;

export const inspectedServiceSchema = z
  .object({
    service: serviceSchema,
    trust: trustSchema,
    verdict: verdictSchema,
    /** Why it is rejected: a requirement's key, `endpoint`, `insecure-interface`, or how its server failed. */
    reasons: z.array(reasonSchema),
  })
  .meta({ id: 'InspectedService' });
export type InspectedService = z.infer<typeof inspectedServiceSchema>;

export const inspectionRoundSchema = z
  .object({
    /** Ready when at least one service is. */
    verdict: verdictSchema,
    /**
     * What stopped it: `not-found`, `unreachable`, `needs-auth`, `bot-challenge`, `html`,
     * `invalid-json`, `insecure-interface`, `requirements-not-met`, or another problem's code.
     */
    cause: reasonSchema.optional(),
    trace: traceSchema,
    /** The first few hundred of `serviceCount`. */
    services: z.array(inspectedServiceSchema),
    serviceCount: z.number(),
    problems: z.array(problemSchema),
    /** Documents that are still fresh in the cache, though their server has a newer version. */
    hidden: z.array(z.object({ url: z.string(), freshForMs: z.number() })),
  })
  .meta({ id: 'InspectionRound' });
export type InspectionRound = z.infer<typeof inspectionRoundSchema>;

export const readinessCheckSchema = z
  .object({
    code: z.string(),
    title: z.string(),
    /** `skip` when there was nothing to check. */
    state: z.enum(['pass', 'warn', 'fail', 'skip']),
    /** What was found, and how to mend it. */
    detail: z.string().optional(),
  })
  .meta({ id: 'ReadinessCheck' });
export type ReadinessCheck = z.infer<typeof readinessCheckSchema>;

/** Discovery as a client would do it, step by step. Its verdict and cause are the last round's. */
export const inspectionSchema = z
  .object({
    url: z.string(),
    verdict: verdictSchema,
    cause: reasonSchema.optional(),
    rounds: z.array(inspectionRoundSchema),
    counters: z.object({
      /** Steps that went to the network, those answered with 304 included. */
      requests: z.number(),
      freshHits: z.number(),
      notModified: z.number(),
      /** The inspector's own, besides those: for hidden versions and for the checklist. */
      sideRequests: z.number(),
      /** Rounds with each verdict. */
      ready: z.number(),
      rejected: z.number(),
    }),
    checklist: z.array(readinessCheckSchema),
  })
  .meta({ id: 'Inspection' });
export type Inspection = z.infer<typeof inspectionSchema>;

/** A cached robots.txt says nothing of the publisher's caching, so it is not counted. */
export function isFreshHit({ via, purpose }: TraceStep): boolean {
  return via === 'digest' || (via === 'fresh' && purpose !== 'robots');
}
