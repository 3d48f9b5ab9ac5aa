import { z } from 'zod';
import { healthSchema } from './health';
import { jsonObjectSchema } from './json';
import { requirementsSchema } from './requirements';
import { authSchema, maturitySchema } from './service';
import { trustSchema } from './trust';

export const routeRequestSchema = z
  .strictObject({
    /** Its greatest length is a setting, which the gateway checks. */
    need: z.string().regex(/\S/, 'Say what is needed').describe('In plain words'),
    limit: z.int().min(1).max(1000).default(5).describe('Bounds candidates and near together'),
    exclude: z.array(z.string()).max(1000).default([]).describe('Ids or identifiers to leave out'),
    per: z
      .enum(['service', 'capability'])
      .default('service')
      .describe('What each candidate stands for'),
    require: requirementsSchema.default({}),
  })
  .meta({ id: 'RouteRequest' });
export type RouteRequest = z.infer<typeof routeRequestSchema>;
export type RouteRequestInput = z.input<typeof routeRequestSchema>;

/** All that a caller needs to make the call. */
export const callSchema = z
  .object({
    transport: z.string().optional(),
    protocolVersions: z.array(z.string()),
    tool: z.string().optional(),
    /** The skill's id. */
    skill: z.string().optional(),
    prompt: z.string().optional(),
    resource: z.string().optional(),
    tenant: z.string().optional(),
    inputSchema: jsonObjectSchema.optional(),
    packages: z.array(jsonObjectSchema).optional(),
    auth: authSchema,
  })
  .meta({ id: 'Call' });
export type Call = z.infer<typeof callSchema>;

export const candidateSchema = z
  .object({
    serviceId: z.string(),
    identifier: z.string(),
    name: z.string(),
    title: z.string().optional(),
    description: z.string().optional(),
    /** Absent when the interface lists none. */
    capability: z.string().optional(),
    protocol: z.string(),
    /** Absent only for `stdio`. */
    endpoint: z.string().optional(),
    /** The interface's own card, or else the service's. */
    cardUrl: z.string().optional(),
    trust: trustSchema,
    health: healthSchema,
    maturity: maturitySchema.optional(),
    score: z.number(),
    why: z.array(z.string()),
    call: callSchema,
  })
  .meta({ id: 'Candidate' });
export type Candidate = z.infer<typeof candidateSchema>;

export const reasonSchema = z.object({
  /** A requirement's key, `health`, `drift`, or `endpoint` when there is nothing to call. */
  code: z.string(),
  message: z.string(),
});
export type Reason = z.infer<typeof reasonSchema>;

export const rejectionSchema = z
  .object({
    serviceId: z.string(),
    identifier: z.string(),
    name: z.string(),
    title: z.string().optional(),
    score: z.number(),
    reasons: z.array(reasonSchema),
  })
  .meta({ id: 'Rejection' });
export type Rejection = z.infer<typeof rejectionSchema>;

/** The answer to one routing request. */
export const decisionSchema = z
  .object({
    id: z.string(),
    outcome: z.enum(['matched', 'no-match']),
    confidence: z.number(),
    candidates: z.array(candidateSchema),
    near: z.array(candidateSchema),
    rejected: z.array(rejectionSchema),
  })
  .meta({ id: 'Decision' });
export type Decision = z.infer<typeof decisionSchema>;
