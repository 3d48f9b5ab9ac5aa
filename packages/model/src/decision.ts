import { z } from 'zod';
import { healthSchema } from './health';
import { jsonObjectSchema } from './json';
import { requirementsSchema } from './requirements';
import { authSchema, httpOperationSchema, maturitySchema } from './service';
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
    explain: z
      .string()
      .min(1)
      .max(2048)
      .optional()
      .describe('A service, by id, identifier or name: also say where it stands, and why'),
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
    /** The name of an OpenAPI operation. */
    operation: z.string().optional(),
    /** How to make that operation's request. */
    http: httpOperationSchema
      .pick({ method: true, contentType: true, arguments: true })
      .extend({ url: z.string().describe('With {name} for each argument that goes in the path') })
      .optional(),
    tenant: z.string().optional(),
    inputSchema: jsonObjectSchema.optional(),
    /** MCP's safety hints, such as `readOnlyHint`. */
    annotations: jsonObjectSchema.optional(),
    packages: z.array(jsonObjectSchema).optional(),
    auth: authSchema,
  })
  .meta({ id: 'Call' });
export type Call = z.infer<typeof callSchema>;

/** `sure` means that a caller may act without asking. */
export const certaintySchema = z.enum(['sure', 'unsure']);
export type Certainty = z.infer<typeof certaintySchema>;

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
    /** Absent for `stdio`, and for a hosted API that has no public address. */
    endpoint: z.string().optional(),
    /** The interface's own card, or else the service's. */
    cardUrl: z.string().optional(),
    trust: trustSchema,
    health: healthSchema,
    maturity: maturitySchema.optional(),
    score: z.number(),
    /** Absent only in a decision that release 0.1 kept. */
    certainty: certaintySchema.optional(),
    why: z.array(z.string()),
    call: callSchema,
  })
  .meta({ id: 'Candidate' });
export type Candidate = z.infer<typeof candidateSchema>;

export const reasonSchema = z.object({
  /** A requirement's key, `access`, `health`, `drift`, or `endpoint` when there is nothing to call. */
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

/** Where the service that `explain` names stands in a decision. */
export const explainedSchema = z
  .object({
    serviceId: z.string(),
    identifier: z.string(),
    name: z.string(),
    /** Its best one for the need. */
    capability: z.string().optional(),
    /** From 1, among the eligible ones. Absent when it is not eligible, or is far down. */
    rank: z.number().optional(),
    score: z.number(),
    evidence: z.array(z.string()),
    /** Whether a lesson of its team would count for this need. Absent when it has no team. */
    teamMayTeach: z.boolean().optional(),
    /** What kept it from being the first candidate. Empty when it is. */
    reasons: z.array(reasonSchema),
  })
  .meta({ id: 'Explained' });
export type Explained = z.infer<typeof explainedSchema>;

/** The answer to one routing request. */
export const decisionSchema = z
  .object({
    id: z.string(),
    outcome: z.enum(['matched', 'no-match']),
    /** That of the first candidate. Absent without a match. */
    certainty: certaintySchema.optional(),
    /** Set when the judge chose the first candidate, or found that none fits. */
    judged: z.boolean().optional(),
    confidence: z.number(),
    candidates: z.array(candidateSchema),
    near: z.array(candidateSchema),
    rejected: z.array(rejectionSchema),
    explained: explainedSchema.optional(),
  })
  .meta({ id: 'Decision' });
export type Decision = z.infer<typeof decisionSchema>;
