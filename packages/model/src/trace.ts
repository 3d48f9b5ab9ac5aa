import { z } from 'zod';
import { problemSchema } from './problem';

/** One step of discovery: an address that was asked for, and what came of it. */
export const traceStepSchema = z
  .object({
    url: z.string(),
    /** Why it was asked for, such as `robots`, `catalog`, `card`, `live`, `auth` or `key`. */
    purpose: z.string(),
    /** `fresh` and `digest` cost no request; `revalidated` is a 304; `skipped` was ruled out. */
    via: z.enum(['request', 'revalidated', 'fresh', 'digest', 'skipped']),
    /** `ok`, or the code of what went wrong. */
    outcome: z.string(),
    status: z.number().optional(),
    redirects: z.array(z.string()).optional(),
    /** The kind of document that it turned out to be. */
    kind: z.string().optional(),
    bytes: z.number().optional(),
    /** From the start of the crawl. */
    startMs: z.number(),
    durationMs: z.number(),
    problems: z.array(problemSchema).optional(),
  })
  .meta({ id: 'TraceStep' });
export type TraceStep = z.infer<typeof traceStepSchema>;

export const traceSchema = z
  .object({
    startedAt: z.string(),
    durationMs: z.number(),
    outcome: z.enum(['read', 'unchanged', 'failed']),
    steps: z.array(traceStepSchema),
    /** Steps left out to bound its size. */
    omitted: z.number(),
  })
  .meta({ id: 'Trace' });
export type Trace = z.infer<typeof traceSchema>;
