import { z } from 'zod';
import { sourceDeclarationSchema } from '../declaration';
import { crawlStatusSchema, providerSchema, sourceStateSchema } from '../source';
import { pageQuerySchema } from './common';

export const MAX_SOURCE_BATCH = 1000;

/** An external source. Its header values read `[redacted]`. */
export const sourceSchema = crawlStatusSchema
  .extend({ id: z.string(), ...sourceDeclarationSchema.shape, managedBy: providerSchema })
  .meta({ id: 'Source' });
export type Source = z.infer<typeof sourceSchema>;

export const sourceQuerySchema = pageQuerySchema.extend({
  state: sourceStateSchema.optional(),
  q: z.string().max(2048).optional().describe('A part of the URL'),
});

/** A member that is left out stays as it is, secrets included. `null` restores its default. */
export const sourceEditSchema = z.strictObject({
  every: sourceDeclarationSchema.shape.every.nullable(),
  routable: sourceDeclarationSchema.shape.routable.nullable(),
  live: sourceDeclarationSchema.shape.live.nullable(),
  health: sourceDeclarationSchema.shape.health.nullable(),
  headers: sourceDeclarationSchema.shape.headers.nullable(),
  visibility: sourceDeclarationSchema.shape.visibility.nullable(),
  owner: sourceDeclarationSchema.shape.owner.nullable(),
});
export type SourceEdit = z.infer<typeof sourceEditSchema>;

export const sourceBatchSchema = z.strictObject({
  sources: z
    .array(z.union([z.string(), sourceDeclarationSchema.extend({ url: z.string() })]))
    .max(MAX_SOURCE_BATCH)
    .describe('As in sources:. A faulty URL is refused alone'),
});

export const sourceBatchResultSchema = z.object({
  added: z.number(),
  known: z.number(),
  refused: z.array(z.object({ url: z.string(), code: z.string(), detail: z.string() })),
});
export type SourceBatchResult = z.infer<typeof sourceBatchResultSchema>;

export const blockKindSchema = z.enum(['identifier', 'domain']);

export const blockRequestSchema = z.strictObject({
  kind: blockKindSchema,
  value: z.string().min(1).max(2048).describe('A domain covers its subdomains'),
  reason: z.string().max(1000).optional(),
});
export type BlockRequest = z.infer<typeof blockRequestSchema>;

/** Keeps external services out of the store, across recrawls. */
export const blockSchema = z
  .object({
    id: z.string(),
    ...blockRequestSchema.shape,
    createdAt: z.string(),
    createdBy: z.string(),
  })
  .meta({ id: 'Block' });
export type Block = z.infer<typeof blockSchema>;

export const addedBlockSchema = blockSchema.extend({
  removed: z.number().describe('How many services this request removed'),
  known: z.boolean().describe('The block was there already, and stays as it was'),
});
