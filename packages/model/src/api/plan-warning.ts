import { z } from 'zod';

/** Something that the sender of a configuration should know, and that does not stop it. */
export const planWarningSchema = z
  .object({
    subject: z.enum(['service', 'toolset']),
    name: z.string(),
    code: z.string(),
    message: z.string(),
  })
  .meta({ id: 'PlanWarning' });
export type PlanWarning = z.infer<typeof planWarningSchema>;
