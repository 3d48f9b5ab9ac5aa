import { z } from 'zod';
import { callerSchema } from '../access';
import { durationSchema } from '../duration';
import { pageOf, pageQuerySchema } from './common';
import type { Operation } from './operation';

export const AUDIT_ACTIONS = [
  'service.declared',
  'service.changed',
  'service.removed',
  'service.renewed',
  'service.refreshed',
  'service.pinned',
  'service.unpinned',
  'service.quarantined',
  'service.released',
  'drift.approved',
  'source.added',
  'source.changed',
  'source.removed',
  'source.refreshed',
  'source.removal-accepted',
  'provider.removal-accepted',
  'block.added',
  'block.removed',
  'settings.changed',
  'token.created',
  'token.revoked',
  'token.listed',
  'secret.set',
  'secret.removed',
  'secret.listed',
  'secret.used',
  'webhook.created',
  'webhook.tested',
  'webhook.retried',
  'webhook.removed',
  'webhook.listed',
  'lesson.taught',
  'lesson.confirmed',
  'lesson.removed',
  'lesson.listed',
  'toolset.declared',
  'toolset.changed',
  'toolset.removed',
  'declaration.read',
  'trace.read',
  'usage.read',
  'decision.read',
  'gap.listed',
  'backup.downloaded',
  'backup.restored',
  'audit.read',
  'session.started',
  'session.ended',
  'request.refused',
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

const auditChangeSchema = z.object({
  field: z.string().describe('With dots between its parts, as in mcp.url'),
  before: z.unknown().optional(),
  after: z.unknown().optional(),
});
export type AuditChange = z.infer<typeof auditChangeSchema>;

export const auditEventSchema = z
  .object({
    id: z.string(),
    at: z.string(),
    actor: z
      .string()
      .describe("A caller's name, which others may share, or the part of Waypost that acted"),
    actorId: z.string().optional().describe("A token's id, or an issuer and a subject"),
    role: callerSchema.shape.role.optional(),
    teams: z.array(z.string()).optional(),
    address: z.string().optional().describe('Where the request came from'),
    requestId: z.string().optional(),
    action: z
      .string()
      .describe(`One of ${AUDIT_ACTIONS.join(', ')}. A later release may add more.`),
    subject: z.string().describe('The name, address or id of what was acted on'),
    owner: z.string().optional().describe("The subject's team"),
    changes: z.array(auditChangeSchema).optional(),
    details: z.record(z.string(), z.unknown()).optional(),
    restored: z
      .boolean()
      .optional()
      .describe('It came from a backup, so this server did not see it happen'),
  })
  .meta({ id: 'AuditEvent' });
export type AuditEvent = z.infer<typeof auditEventSchema>;

const TIME_HINT =
  'Expected a duration such as 7d, a date such as 2026-03-01, or a time such as 2026-03-01T09:00:00Z';
/** A duration counts back from now, and a date starts at midnight UTC. */
export const auditTimeSchema = z
  .string()
  .refine(
    (text) =>
      z.union([durationSchema, z.iso.date(), z.iso.datetime({ offset: true })]).safeParse(text)
        .success,
    TIME_HINT,
  );

export const AUDIT_KINDS = [
  ...new Set(AUDIT_ACTIONS.map((action) => action.slice(0, action.indexOf('.')))),
];
const filterText = z
  .string()
  .min(1)
  .max(500)
  .regex(/^[^\0]*$/, 'Expected no NUL character')
  .optional();

const auditQuerySchema = pageQuerySchema.extend({
  actor: filterText.describe('A name or an actorId'),
  action: z
    .string()
    .refine(
      (text) => [...AUDIT_ACTIONS, ...AUDIT_KINDS].includes(text),
      `Expected an action such as token.created, or its first word: ${AUDIT_KINDS.join(', ')}`,
    )
    .optional()
    .describe('An action, or its first word'),
  subject: filterText,
  owner: filterText,
  since: auditTimeSchema.optional().describe('A duration back from now, a date or a time'),
  until: auditTimeSchema.optional().describe('The same. Events from then on are left out.'),
  order: z.enum(['newest', 'oldest']).default('newest').describe('Which come first'),
});
export type AuditQuery = z.infer<typeof auditQuerySchema>;

export const auditOperations = {
  listAudit: {
    method: 'GET',
    path: '/audit',
    summary: 'List who did what',
    role: 'admin',
    query: auditQuerySchema,
    response: pageOf(auditEventSchema),
  },
} as const satisfies Record<string, Operation>;
