import { z } from 'zod';

/** The member of a message's or a task's `metadata` in which the delegate says what it did. */
export const DELEGATION_KEY = 'waypost';

const optionSchema = z.object({
  service: z.string(),
  title: z.string().optional(),
  capability: z.string().optional(),
  description: z.string().optional(),
});
export type DelegationOption = z.infer<typeof optionSchema>;

const attemptSchema = z.object({
  service: z.string(),
  outcome: z.enum(['answered', 'not-started', 'unknown']),
  reason: z.string().optional(),
});
export type DelegationAttempt = z.infer<typeof attemptSchema>;

export const delegationNoteSchema = z.object({
  outcome: z.enum(['delegated', 'unsure', 'no-match', 'not-started', 'unknown', 'canceled']),
  service: z.string().optional().describe('The agent that has the task'),
  identifier: z.string().optional(),
  decision: z.string().optional().describe('The id of the routing decision'),
  attempts: z.array(attemptSchema).optional(),
  choices: z.array(optionSchema).optional().describe('When unsure: answer with the service of one'),
  near: z.array(optionSchema).optional(),
});
export type DelegationNote = z.infer<typeof delegationNoteSchema>;
