import { z } from 'zod';

/** A finding about a document. */
export const problemSchema = z
  .object({
    /** A `warning` breaks a specification, but Waypost can still read the document. */
    severity: z.enum(['error', 'warning']),
    code: z.string(),
    /** A JSON Pointer into the document; empty for the whole of it. */
    path: z.string(),
    /** What is wrong, and how to mend it. */
    message: z.string(),
    /** The document's address, when it was fetched. */
    url: z.string().optional(),
    /** The line, when the document is a file that has lines. */
    line: z.number().optional(),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof problemSchema>;

export function jsonPointer(segments: readonly PropertyKey[]): string {
  return segments
    .map((segment) => `/${String(segment).replaceAll('~', '~0').replaceAll('/', '~1')}`)
    .join('');
}
