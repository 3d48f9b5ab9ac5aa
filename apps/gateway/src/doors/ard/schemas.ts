import { z } from 'zod';

export const MAX_PAGE_SIZE = 100;

const pageSize = z.int().min(1).max(MAX_PAGE_SIZE);
const pageToken = z.string().max(500).optional();
const path = z.string().min(1).max(500);
const text = z.string().regex(/\S/, 'Say what is needed');

const querySchema = z.strictObject({
  text: z.string().optional(),
  filter: z
    .record(path, z.union([z.string(), z.array(z.string()).max(1000)]))
    .optional()
    .describe('Values by path into an entry. Any value of each path must match'),
  '@context': z
    .union([z.string(), z.record(z.string(), z.unknown()), z.array(z.unknown())])
    .optional(),
});
export type ArdQuery = z.infer<typeof querySchema>;

export const searchRequestSchema = z
  .strictObject({
    query: querySchema.extend({ text }),
    federation: z
      .enum(['auto', 'referrals', 'none'])
      .optional()
      .describe('Default: auto for anonymous callers, none for signed-in ones'),
    pageSize: pageSize.default(10),
    pageToken,
  })
  .meta({ id: 'ArdSearchRequest' });
export type ArdSearchRequest = z.infer<typeof searchRequestSchema>;

const facetSchema = z.strictObject({
  field: path,
  limit: z.int().min(1).max(1000).default(20),
  minCount: z.int().min(0).default(1),
});

export const exploreRequestSchema = z
  .strictObject({
    query: querySchema.optional(),
    resultType: z.object({ facets: z.array(facetSchema).max(20) }),
  })
  .meta({ id: 'ArdExploreRequest' });
export type ArdExploreRequest = z.infer<typeof exploreRequestSchema>;

export const listQuerySchema = z.object({
  filter: z
    .string()
    .max(2000)
    .optional()
    .describe("Such as: type = 'application/ai-card+json' AND createdAfter > '2026-01-01'"),
  orderBy: z.string().max(200).optional().describe('Such as: updatedAt DESC'),
  pageSize: pageSize.default(20),
  pageToken,
});
export type ArdListQuery = z.infer<typeof listQuerySchema>;

export const entrySchema = z.looseObject({ identifier: z.string() }).meta({ id: 'ArdEntry' });
export type ArdEntry = z.infer<typeof entrySchema>;

const resultSchema = entrySchema.extend({ score: z.int().min(0).max(100), source: z.string() });
export type ArdResult = z.infer<typeof resultSchema>;

const referralSchema = z.object({
  identifier: z.string(),
  displayName: z.string(),
  type: z.string(),
  url: z.string(),
});
export type ArdReferral = z.infer<typeof referralSchema>;

export const searchResponseSchema = z
  .object({
    results: z.array(resultSchema),
    referrals: z.array(referralSchema).optional(),
    pageToken,
  })
  .meta({ id: 'ArdSearchResponse' });
export type ArdSearchResponse = z.infer<typeof searchResponseSchema>;

export const exploreResponseSchema = z
  .object({
    resultType: z.literal('facets'),
    facets: z.record(
      z.string(),
      z.object({
        buckets: z.array(z.object({ value: z.string(), count: z.int() })),
        otherCount: z.int(),
      }),
    ),
  })
  .meta({ id: 'ArdExploreResponse' });
export type ArdExploreResponse = z.infer<typeof exploreResponseSchema>;

export const listResponseSchema = z
  .object({ items: z.array(entrySchema), total: z.int(), pageToken })
  .meta({ id: 'ArdListResponse' });
export type ArdListResponse = z.infer<typeof listResponseSchema>;
