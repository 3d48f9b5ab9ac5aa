import { z } from 'zod';
import type { Operation } from './operation';

export const progressRequestSchema = z.strictObject({
  services: z.array(z.string()).default([]).describe('The hosted services that were written'),
  sources: z.array(z.string()).default([]).describe('The URLs of the sources that were written'),
  settings: z.boolean().default(false).describe('Settings changed, which touches every service'),
  lessons: z.boolean().optional().describe('Lessons were taught, confirmed or removed'),
  cursor: z.string().max(500).optional().describe("The last answer's nextCursor"),
});
export type ProgressRequest = z.infer<typeof progressRequestSchema>;

export const writeProgressSchema = z
  .object({
    /** Crawls of these services and sources that have not ended. */
    crawls: z.number(),
    /** Running gateways and matchers that do not serve the result yet. */
    replicas: z.number(),
    /** Absent once the write is published and routable everywhere. */
    nextCursor: z.string().optional(),
  })
  .meta({ id: 'WriteProgress' });
export type WriteProgress = z.infer<typeof writeProgressSchema>;

export const progressOperations = {
  getProgress: {
    method: 'POST',
    path: '/progress',
    summary: 'Follow one write until it is in effect, however busy the server is with others',
    role: 'owner',
    body: progressRequestSchema,
    response: writeProgressSchema,
  },
} as const satisfies Record<string, Operation>;
