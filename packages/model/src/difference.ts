import { z } from 'zod';

export const differenceSchema = z
  .object({
    kind: z.enum(['added', 'removed', 'changed']),
    /** A risky difference can change what a call does, or where it goes. */
    risky: z.boolean(),
    /** Set when it lies within an interface. */
    protocol: z.string().optional(),
    /** Set when it lies within a capability. */
    capability: z.string().optional(),
    /** Absent when a whole interface or capability came or went. */
    field: z.string().optional(),
    before: z.unknown().optional(),
    after: z.unknown().optional(),
    /** Set when values, or further differences, were shortened or left out to bound the list. */
    truncated: z.boolean().optional(),
  })
  .meta({ id: 'Difference' });
export type Difference = z.infer<typeof differenceSchema>;
