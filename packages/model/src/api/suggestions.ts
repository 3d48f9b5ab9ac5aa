import { z } from 'zod';
import { idParamsSchema } from './common';
import { lessonSchema } from './lessons';
import type { Operation } from './operation';

export const suggestionsSchema = z.object({
  /** The new proposed lessons. */
  items: z.array(lessonSchema),
  total: z.number(),
  /** What was left out, and why. */
  warnings: z.array(z.string()),
});
export type Suggestions = z.infer<typeof suggestionsSchema>;

export const suggestionOperations = {
  suggestLessons: {
    method: 'POST',
    path: '/services/{id}/suggest-lessons',
    summary: 'Ask the judge for likely needs of a service, and keep them as proposed lessons',
    role: 'owner',
    params: idParamsSchema,
    response: suggestionsSchema,
  },
} as const satisfies Record<string, Operation>;
