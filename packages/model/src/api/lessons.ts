import { z } from 'zod';
import { idParamsSchema as params, idSchema, pageOf, pageQuerySchema } from './common';
import type { Operation } from './operation';

export const MAX_LESSONS_PER_BATCH = 250;

const referenceSchema = z.string().min(1).max(2048);

export const feedbackSchema = z
  .strictObject({
    /** Its greatest length is a setting, which the gateway checks. */
    need: z.string().regex(/\S/, 'Say what was needed').optional().describe('In plain words'),
    decision: idSchema.optional().describe('In place of need: the id of a kept decision'),
    service: referenceSchema.optional().describe('The right answer, by id, identifier or name'),
    capability: referenceSchema.optional().describe("One of the service's; by default, its best"),
    noMatch: z.boolean().optional().describe('In place of service: nothing here meets the need'),
  })
  .refine(({ need, decision }) => (need === undefined) !== (decision === undefined), {
    error: 'Give either need or decision',
  })
  .refine(({ service, noMatch }) => (service !== undefined) !== (noMatch === true), {
    error: 'Give either service or noMatch: true',
  })
  .refine(({ capability, noMatch }) => capability === undefined || !noMatch, {
    error: 'A lesson with noMatch has no capability',
    path: ['capability'],
  })
  .meta({ id: 'Feedback' });
export type Feedback = z.infer<typeof feedbackSchema>;

export const lessonStateSchema = z.enum(['active', 'proposed']);
export type LessonState = z.infer<typeof lessonStateSchema>;

/** What a need should have got. */
export const lessonSchema = z
  .object({
    id: z.string(),
    need: z.string(),
    /** The service's id, which for a hosted one is its name. Absent with `noMatch`. */
    service: z.string().optional(),
    capability: z.string().optional(),
    noMatch: z.boolean(),
    state: lessonStateSchema,
    /** While it is proposed: who can confirm it, and why. */
    reason: z.string().optional(),
    /** The team on whose word it is active. Absent when it is active on an admin's. */
    team: z.string().optional(),
    createdBy: z.string(),
    createdAt: z.string(),
    confirmedBy: z.string().optional(),
    activeSince: z.string().optional(),
  })
  .meta({ id: 'Lesson' });
export type Lesson = z.infer<typeof lessonSchema>;

export const lessonQuerySchema = pageQuerySchema.extend({
  state: lessonStateSchema.optional(),
  service: referenceSchema.optional().describe('By id, identifier or name'),
});

/** What became of one item of a batch. */
export const lessonResultSchema = z
  .union([
    z.object({ lesson: lessonSchema, isNew: z.boolean() }),
    z.object({ error: z.object({ code: z.string(), message: z.string() }) }),
  ])
  .meta({ id: 'LessonResult' });
export type LessonResult = z.infer<typeof lessonResultSchema>;

export const lessonOperations = {
  giveFeedback: {
    method: 'POST',
    path: '/feedback',
    summary: 'Say what a need should have got, which makes a lesson',
    role: 'reader',
    body: feedbackSchema,
    response: lessonSchema,
    statuses: [201, 200],
  },
  addLessons: {
    method: 'POST',
    path: '/lesson-batches',
    summary: 'Make many lessons; one that is refused does not stop the rest',
    role: 'reader',
    body: z.strictObject({ lessons: z.array(feedbackSchema).min(1).max(MAX_LESSONS_PER_BATCH) }),
    response: z.object({ results: z.array(lessonResultSchema) }),
  },
  listLessons: {
    method: 'GET',
    path: '/lessons',
    summary: 'List the lessons that the caller may read, newest first',
    role: 'reader',
    query: lessonQuerySchema,
    response: pageOf(lessonSchema),
  },
  confirmLesson: {
    method: 'POST',
    path: '/lessons/{id}/confirm',
    summary: 'Put a proposed lesson into effect',
    role: 'owner',
    params,
    response: lessonSchema,
  },
  removeLesson: {
    method: 'DELETE',
    path: '/lessons/{id}',
    summary: 'Remove a lesson',
    role: 'reader',
    params,
    statuses: [204],
  },
} as const satisfies Record<string, Operation>;
