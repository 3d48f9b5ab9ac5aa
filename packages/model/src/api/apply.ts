import { z } from 'zod';
import { certaintySchema, routeRequestSchema } from '../decision';
import { serviceDeclarationSchema, sourceDeclarationSchema, teamSchema } from '../declaration';
import { settingsSchema } from '../settings';
import { toolsetDeclarationSchema } from '../toolset';
import { impactSchema } from './impact';
import { planWarningSchema } from './plan-warning';

const teamFileSchema = z.strictObject({
  name: z
    .string()
    .regex(/^[^\0]{1,255}$/)
    .describe('Within its folder, as in payments.yaml'),
  team: teamSchema.optional().describe('Left out for a file with an error, whose services stay'),
  services: z.array(serviceDeclarationSchema),
  toolsets: z.array(toolsetDeclarationSchema).optional(),
});

const desired = {
  services: z.array(serviceDeclarationSchema),
  files: z
    .array(teamFileSchema)
    .optional()
    .describe("Teams' files, in place of services. Each has its team's rights alone"),
  toolsets: z
    .array(toolsetDeclarationSchema)
    .optional()
    .describe('Left out here and in every file, toolsets stay as they are'),
  settings: settingsSchema.optional().describe('Left out, settings stay as they are'),
  sources: z
    .array(sourceDeclarationSchema)
    .optional()
    .describe('Left out, sources stay as they are'),
  owner: teamSchema.optional().describe("Only this team's services are added, changed or removed"),
  from: teamFileSchema.shape.name
    .optional()
    .describe(
      "The name of a team's file or folder. A team's apply removes only what came from that one",
    ),
};

export const applyRequestSchema = z.strictObject({
  ...desired,
  confirmRemoval: z.boolean().default(false).describe('Go ahead with a mass removal'),
});
export type ApplyRequest = z.infer<typeof applyRequestSchema>;

export const planRequestSchema = z.strictObject({
  ...desired,
  needs: z.array(routeRequestSchema).max(500).default([]).describe('Routed before and after'),
  impact: z
    .boolean()
    .default(true)
    .describe('Read the changed services, and say whom the changes would hurt'),
  withVariables: z
    .array(z.string())
    .optional()
    .describe(
      "Says that the file has values from its sender's environment, and which services have them in an interface. Those must keep their stored addresses, and no new address of a source or a setting is looked up.",
    ),
});

export const planStepSchema = z
  .object({
    action: z.enum(['add', 'change', 'remove']),
    subject: z.enum(['service', 'source', 'toolset']),
    /** A service's or toolset's name, or a source's URL. */
    name: z.string(),
    /** What a change touches, by dotted path. Secrets read `[redacted]`. */
    fields: z.array(
      z.object({ path: z.string(), before: z.unknown().optional(), after: z.unknown().optional() }),
    ),
  })
  .meta({ id: 'PlanStep' });
export type PlanStep = z.infer<typeof planStepSchema>;

const destinationSchema = z.object({ identifier: z.string(), capability: z.string().optional() });

const firstCandidateSchema = destinationSchema.extend({
  serviceId: z.string(),
  name: z.string(),
  /** An A2A skill's id. */
  skill: z.string().optional(),
  certainty: certaintySchema.optional(),
});
export type FirstCandidate = z.infer<typeof firstCandidateSchema>;

export const planSchema = z
  .object({
    steps: z.array(planStepSchema),
    unchanged: z.number(),
    /** The top-level settings that change. */
    settings: z.array(z.string()),
    /** Those that differ, but that this caller may not change. Nobody may change `network` here. */
    ignoredSettings: z.array(z.string()),
    /** When true, `apply` needs `confirmRemoval`. */
    massRemoval: z.boolean(),
    /** What teams' files ask for and do not get. The rest is applied all the same. */
    skipped: z.array(z.object({ file: z.string(), message: z.string() })).optional(),
    warnings: z.array(planWarningSchema).optional(),
    /** The needs whose first candidate would be another. An absent side is a no-match. */
    reroutes: z.array(
      z.object({
        need: z.string(),
        before: destinationSchema.optional(),
        after: destinationSchema.optional(),
      }),
    ),
    /** The first candidate for each of `needs`, in their order. */
    routes: z
      .array(
        z.object({
          before: firstCandidateSchema.optional(),
          after: firstCandidateSchema.optional(),
        }),
      )
      .optional(),
    /** The interfaces of added and changed services that do not answer. Absent without `impact`. */
    unreachable: z
      .array(z.object({ service: z.string(), protocol: z.string(), message: z.string() }))
      .optional(),
    impact: impactSchema.optional(),
  })
  .meta({ id: 'Plan' });
export type Plan = z.infer<typeof planSchema>;

export const appliedSchema = planSchema.omit({
  reroutes: true,
  routes: true,
  unreachable: true,
  impact: true,
});
export type Applied = z.infer<typeof appliedSchema>;
