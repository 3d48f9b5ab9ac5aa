import { z } from 'zod';
import { inspectionRequestSchema } from '../inspection';
import { problemSchema } from '../problem';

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

/** One request waits for all the rounds, so they are fewer and shorter than on the command line. */
export const inspectRequestSchema = inspectionRequestSchema.extend({
  repeat: z.int().min(1).max(10).default(1).describe('Rounds, which share one HTTP cache'),
  everyMs: z.int().min(0).max(5000).default(1000).describe('The pause between rounds'),
  asSource: z
    .boolean()
    .optional()
    .describe(
      'For an admin: use the stored headers of the source with this URL, and reach what its crawl may',
    ),
});
