import { z } from 'zod';
import { teamSchema } from '../declaration';
import { SECRET_NAME, SECRET_REFERENCE_START } from '../secret-references';
import { pageOf, pageQuerySchema } from './common';
import type { Operation } from './operation';

export const SECRET_LIMITS = {
  perTeam: 200,
  bytes: 8192,
  references: 20,
  serviceCharacters: 32_768,
} as const;

export const secretNameSchema = z
  .string()
  .regex(
    SECRET_NAME,
    'The name of a secret has up to 100 letters, digits, ".", "_" and "-", and starts with a letter or a digit',
  );

const valueSchema = z
  .string()
  .min(1, 'The value is empty')
  .refine(
    (value) => new TextEncoder().encode(value).length <= SECRET_LIMITS.bytes,
    `A secret has at most ${SECRET_LIMITS.bytes} bytes`,
  )
  .refine(
    (value) => !/[\p{Cc}\p{Cs}]/u.test(value),
    'A secret is one line, without control characters',
  )
  .refine((value) => !value.includes(SECRET_REFERENCE_START), 'A secret cannot refer to a secret');

/** No answer has a secret's value. */
export const secretSchema = z
  .object({
    name: z.string(),
    team: z.string(),
    updatedAt: z.string(),
    updatedBy: z.string(),
    usedBy: z.array(z.string()).describe('The services that refer to it, up to 100 of them'),
  })
  .meta({ id: 'Secret' });
export type Secret = z.infer<typeof secretSchema>;

const team = teamSchema.regex(/^[^\0]*$/, 'Not a valid team name').optional();
const params = z.object({ name: secretNameSchema });
const query = z.object({ team: team.describe('An owner with one team may leave it out') });

export const secretOperations = {
  listSecrets: {
    method: 'GET',
    path: '/secrets',
    summary: "List the secrets of the caller's teams, without their values",
    role: 'owner',
    query: pageQuerySchema.extend({ team }),
    response: pageOf(secretSchema),
  },
  setSecret: {
    method: 'PUT',
    path: '/secrets/{name}',
    summary: "Store or replace a team's secret",
    role: 'owner',
    params,
    query,
    body: z.strictObject({ value: valueSchema }),
    response: secretSchema,
    statuses: [200, 201],
  },
  removeSecret: {
    method: 'DELETE',
    path: '/secrets/{name}',
    summary: 'Remove a secret that no service refers to',
    role: 'owner',
    params,
    query,
    statuses: [204],
  },
} as const satisfies Record<string, Operation>;
