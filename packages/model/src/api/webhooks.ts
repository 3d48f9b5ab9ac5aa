import { z } from 'zod';
import { httpUrlSchema } from '../address';
import { changeKindSchema } from '../change';
import { teamSchema } from '../declaration';

export const webhookKindSchema = z.enum([...changeKindSchema.options, 'needs-lost']);
export type WebhookKind = z.infer<typeof webhookKindSchema>;

export const webhookRequestSchema = z.strictObject({
  url: httpUrlSchema,
  description: z.string().max(1000).optional(),
  kinds: z.array(webhookKindSchema).min(1).optional().describe('Default: every kind'),
  owner: teamSchema
    .optional()
    .describe(
      "The team whose services it hears of. Default: an owner's only team, and for an admin every service.",
    ),
});
export type WebhookRequest = z.infer<typeof webhookRequestSchema>;

export const webhookSchema = z
  .object({
    id: z.string(),
    ...webhookRequestSchema.shape,
    createdAt: z.string(),
    createdBy: z.string(),
    /** The last change that it is done with. */
    cursor: z.number(),
    /** Failed deliveries in a row. */
    failures: z.number(),
    /**
     * Changes, of any kind, that were pruned before they were delivered. Absent when there were
     * none.
     */
    missedChanges: z.number().optional(),
    lastError: z.string().optional(),
    deliveredAt: z.string().optional(),
    nextRetryAt: z
      .string()
      .optional()
      .describe('Absent unless it is failing, and while a retry is under way'),
  })
  .meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof webhookSchema>;

/** The only answer that contains the signing secret. */
export const newWebhookSchema = webhookSchema.extend({ secret: z.string() });
export type NewWebhook = z.infer<typeof newWebhookSchema>;

export const webhookTestSchema = z.object({
  delivered: z.boolean().describe('Whether the receiver answered with a 2xx'),
  error: z.string().optional(),
});
