import { z } from 'zod';
import { isJsonObject } from '../json';
import { idParamsSchema } from './common';
import type { Operation } from './operation';

export const MAX_TRIAL_TEXT = 100_000;

function isObjectText(text: string): boolean {
  try {
    return isJsonObject(JSON.parse(text));
  } catch {
    return false;
  }
}

const refusal = z.string().optional().describe('Why this caller cannot try it');

export const trialOptionsSchema = z
  .object({
    tools: z.array(z.object({ name: z.string(), refusal })),
    /** Absent when the service has no A2A interface. */
    agent: z.object({ refusal }).optional(),
  })
  .meta({ id: 'TrialOptions' });
export type TrialOptions = z.infer<typeof trialOptionsSchema>;

export const toolTrialSchema = z.strictObject({
  tool: z.string().min(1).max(1000),
  arguments: z
    .string()
    .refine(isObjectText, 'Expected the JSON text of an object')
    .default('{}')
    .describe('JSON text, which the server gets as it is'),
  confirmed: z.boolean().default(false).describe('Needed for a tool that is not marked read-only'),
});
export type ToolTrial = z.infer<typeof toolTrialSchema>;

export const trialResultSchema = z
  .object({
    isError: z.boolean().describe('The service answered, with an error or a failed task'),
    text: z.string().describe('A part that is not text or data is only named'),
    truncated: z.boolean(),
    /** Of an agent's task, as in `input-required`. */
    state: z.string().optional(),
    ms: z.number(),
  })
  .meta({ id: 'TrialResult' });
export type TrialResult = z.infer<typeof trialResultSchema>;

const trial = { role: 'reader', params: idParamsSchema } as const;

export const trialOperations = {
  getTrialOptions: {
    ...trial,
    method: 'GET',
    path: '/services/{id}/try',
    summary: 'Say what the caller can try of a hosted service',
    response: trialOptionsSchema,
  },
  tryTool: {
    ...trial,
    method: 'POST',
    path: '/services/{id}/try/tool',
    summary: "Call a hosted service's tool, and give its result as text",
    body: toolTrialSchema,
    response: trialResultSchema,
  },
  tryMessage: {
    ...trial,
    method: 'POST',
    path: '/services/{id}/try/message',
    summary: 'Send one message to a hosted agent, and give its answer as text',
    body: z.strictObject({ message: z.string().min(1, 'Give a message') }),
    response: trialResultSchema,
  },
} as const satisfies Record<string, Operation>;
