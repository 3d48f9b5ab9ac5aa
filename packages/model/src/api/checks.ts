import { z } from 'zod';
import { sourceUrlSchema } from '../address';
import { problemSchema } from '../problem';
import { requirementsSchema } from '../requirements';

export const validateRequestSchema = z.strictObject({
  document: z.string().describe('The text of a catalog, card or profile'),
  strict: z.boolean().default(false),
});

/** What `waypost validate --json` prints for a file. */
export const validationSchema = z
  .object({
    readable: z.boolean(),
    kind: z.string().nullable(),
    name: z.string().optional(),
    entries: z.number().optional(),
    endpoints: z.array(z.string()),
    capabilities: z.array(z.string()),
    problems: z.array(problemSchema),
  })
  .meta({ id: 'Validation' });
export type Validation = z.infer<typeof validationSchema>;

export const inspectRequestSchema = z.strictObject({
  url: sourceUrlSchema.describe('A domain or a URL'),
  require: requirementsSchema.default({}),
  repeat: z.int().min(1).max(5).default(1).describe('Rounds that share one HTTP cache'),
  everyMs: z.int().min(0).max(5000).default(1000),
});
export type InspectRequest = z.infer<typeof inspectRequestSchema>;
