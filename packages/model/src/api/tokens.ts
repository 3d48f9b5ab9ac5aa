import { z } from 'zod';
import { onlySchema, roleSchema } from '../access';
import { teamSchema } from '../declaration';
import { durationSchema } from '../duration';

export const tokenRequestSchema = z
  .strictObject({
    name: z.string().min(1).max(200).describe('Recorded as the maker of its changes'),
    role: roleSchema,
    teams: z.array(teamSchema).max(100).default([]).describe('An owner needs at least one'),
    expiresIn: durationSchema.default('90d'),
    only: onlySchema.optional().describe('It can plan, with the rights of its role, and no more'),
  })
  .refine(({ role, only }) => role !== 'reader' || !only, {
    path: ['only'],
    error: 'A reader cannot plan, so the role must be owner or admin',
  })
  .refine(({ role, teams }) => role !== 'owner' || teams.length > 0, {
    path: ['teams'],
    error: 'An owner needs at least one team',
  })
  .meta({
    if: { properties: { role: { not: { const: 'owner' } } } },
    else: { properties: { teams: { minItems: 1 } }, required: ['teams'] },
  });
export type TokenRequest = z.infer<typeof tokenRequestSchema>;

export const tokenSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    role: roleSchema,
    teams: z.array(z.string()),
    only: onlySchema.optional(),
    createdAt: z.string(),
    createdBy: z.string(),
    expiresAt: z.string(),
  })
  .meta({ id: 'Token' });
export type Token = z.infer<typeof tokenSchema>;

/** The only answer that contains the token itself. */
export const newTokenSchema = tokenSchema.extend({ token: z.string() });
