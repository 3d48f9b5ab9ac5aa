import { z } from 'zod';
import { differenceSchema } from './difference';

export const changeKindSchema = z.enum([
  'added',
  'updated',
  'removed',
  'health',
  'drift',
  'pinned',
  'unpinned',
  'quarantined',
  'released',
]);
export type ChangeKind = z.infer<typeof changeKindSchema>;

/** One row of the ordered log of what happened to a service. */
export const changeSchema = z
  .object({
    /** Follows commit order, without gaps. */
    sequence: z.number(),
    at: z.string(),
    kind: changeKindSchema,
    serviceId: z.string(),
    identifier: z.string(),
    /** The service's revision after the change. */
    revision: z.number(),
    /** A caller's name, `file` or `crawler`. */
    actor: z.string(),
    differences: z.array(differenceSchema),
  })
  .meta({ id: 'Change' });
export type Change = z.infer<typeof changeSchema>;
