import { z } from 'zod';
import { visibilitySchema } from '../access';
import { httpUrlSchema } from '../address';
import {
  atLeastOneOf,
  serviceDeclarationSchema,
  serviceFieldsSchema,
  serviceNameSchema,
} from '../declaration';
import { DAY_MS, durationMs, durationSchema, SECOND_MS } from '../duration';
import { healthSchema } from '../health';
import { jsonObjectSchema } from '../json';
import { problemSchema } from '../problem';
import { HOSTED_PROTOCOLS } from '../protocol';
import { capabilitySchema, interfaceSchema, maturitySchema, serviceSchema } from '../service';
import { serviceRecordSchema } from '../service-record';
import { crawlStatusSchema, providerSchema, sourceStateSchema } from '../source';
import { trustSchema } from '../trust';
import { idSchema, pageOf, pageQuerySchema } from './common';

const word = z.string().min(1).max(500);

export const serviceDetailSchema = serviceRecordSchema.meta({ id: 'Service' });

/** A service in a list: without its cards, its entries and its capabilities' schemas. */
export const serviceSummarySchema = serviceRecordSchema
  .omit({ entries: true })
  .extend({
    interfaces: z.array(
      interfaceSchema.omit({ card: true }).extend({
        capabilities: z.array(capabilitySchema.omit({ inputSchema: true, outputSchema: true })),
      }),
    ),
    /** Set when the list was asked for with `q`. */
    match: z
      .object({
        score: z.number(),
        relevant: z.boolean(),
        capability: z.string().optional(),
        why: z.array(z.string()),
      })
      .optional(),
  })
  .meta({ id: 'ServiceSummary' });
export type ServiceSummary = z.infer<typeof serviceSummarySchema>;

/** Each is also a filter of the list. */
export const serviceFacetSchema = z.enum([
  'protocol',
  'owner',
  'tag',
  'trust',
  'health',
  'maturity',
  'visibility',
  'hosted',
]);
export type ServiceFacet = z.infer<typeof serviceFacetSchema>;

/** A search without filters lists this many services at most, and facets count as many. */
export const MOST_SEARCH_HITS = 1000;

/** A facet lists this many of its values at most, the most common first. */
export const MOST_FACET_VALUES = 30;

export const serviceQuerySchema = pageQuerySchema.extend({
  q: z.string().optional().describe('A need, or the start of a name; the best match comes first'),
  source: idSchema.optional().describe("A source's id"),
  identifier: z.string().min(1).max(2048).optional(),
  protocol: word.optional(),
  owner: word.optional(),
  tag: word.optional(),
  trust: trustSchema.optional(),
  health: healthSchema.optional(),
  unhealthy: z.boolean().optional().describe('Whether its health is down or wrong-protocol'),
  maturity: maturitySchema.optional(),
  visibility: visibilitySchema.optional(),
  hosted: z.boolean().optional(),
  drift: z.boolean().optional().describe('Whether a change awaits review'),
  quarantined: z.boolean().optional(),
  current: z
    .boolean()
    .optional()
    .describe("true: only each identifier's current listing, in identifier order"),
  facets: z.boolean().default(false).describe('Also count the matches by each filter'),
});
export type ServiceQuery = z.infer<typeof serviceQuerySchema>;

export const serviceListSchema = pageOf(serviceSummarySchema).extend({
  facets: z
    .partialRecord(serviceFacetSchema, z.array(z.object({ value: z.string(), count: z.number() })))
    .optional(),
});
export type ServiceList = z.infer<typeof serviceListSchema>;

export const cardSchema = z
  .object({
    /** `ai`, or an interface's protocol. */
    kind: z.string(),
    url: z.string().optional(),
    document: jsonObjectSchema,
  })
  .meta({ id: 'Card' });
export type Card = z.infer<typeof cardSchema>;

export const revisionSchema = z
  .object({ revision: z.number(), at: z.string(), service: serviceSchema })
  .meta({ id: 'Revision' });
export type Revision = z.infer<typeof revisionSchema>;

export const nameParamsSchema = z.object({ id: serviceNameSchema });

export const ttlSchema = durationSchema
  .refine((ttl) => durationMs(ttl) >= SECOND_MS && durationMs(ttl) <= 365 * DAY_MS, {
    error: 'Expected a ttl from 1s to 365d',
    when: ({ issues }) => issues.length === 0,
  })
  .describe('The service is removed this long after it was last declared or renewed');

/** One item of `services:`. The path gives the name, so the body may leave it out. */
export const declareServiceSchema = serviceFieldsSchema
  .partial({ name: true })
  .extend({ ttl: ttlSchema.optional() })
  .meta(atLeastOneOf(HOSTED_PROTOCOLS));

/** A hosted service as it was declared. It exists before the first good read lists the service. */
export const hostedDeclarationSchema = crawlStatusSchema
  .extend({
    /** The service's name, which is also its id. */
    id: z.string(),
    name: z.string(),
    identifier: z.string(),
    sourceId: z.string(),
    managedBy: providerSchema,
    /** The Kubernetes Service or the compose service whose marks declare it. */
    workload: z.string().optional(),
    /** Set when a team applied it, and so may remove it. `from` names the file or folder. */
    teamApply: z.object({ from: z.string().optional(), file: z.string().optional() }).optional(),
    /** When its `ttl` ends. */
    expiresAt: z.string().optional(),
    /** As in the `ETag` header. Send it in `If-Match`, so that an edit replaces only what was read. */
    etag: z.string(),
    /** With each secret replaced by `[redacted]`, and with its `ttl`, so that an edit keeps both. */
    declaration: serviceDeclarationSchema.safeExtend({ ttl: ttlSchema.optional() }),
  })
  .meta({ id: 'HostedDeclaration' });
export type HostedDeclaration = z.infer<typeof hostedDeclarationSchema>;

export const declarationQuerySchema = pageQuerySchema.extend({
  state: sourceStateSchema.optional(),
  owner: word.optional(),
});

export const previewRequestSchema = z.union([
  z.strictObject({ url: httpUrlSchema.describe('Waypost detects what it speaks') }),
  z.strictObject({ declaration: serviceDeclarationSchema }),
]);

/** What declaring would publish. Nothing is stored. */
export const previewSchema = z
  .object({
    /** Absent when nothing was detected at the URL. */
    declaration: serviceDeclarationSchema.optional(),
    /** Absent when the service could not be read. */
    service: serviceSchema.optional(),
    problems: z.array(problemSchema),
  })
  .meta({ id: 'Preview' });
export type Preview = z.infer<typeof previewSchema>;

export const approveDriftSchema = z.strictObject({
  digest: word.optional().describe('The drift that was reviewed; 409 if another has replaced it'),
});
export const pinSchema = z.strictObject({ revision: z.int32().min(1) });
export const quarantineSchema = z.strictObject({ reason: z.string().max(1000).optional() });
