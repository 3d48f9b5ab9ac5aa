import { z } from 'zod';

export const visibilitySchema = z.enum(['public', 'unlisted', 'private']);
export type Visibility = z.infer<typeof visibilitySchema>;

export const roleSchema = z.enum(['reader', 'owner', 'admin']);
export type Role = z.infer<typeof roleSchema>;

/** The one command to which a token is limited. */
export const onlySchema = z.enum(['plan']);

export const callerSchema = z
  .object({
    /**
     * Who this is: a token's id, or an issuer and a subject. Absent for anonymous callers and for
     * the configuration file, so compare with `isSameCaller`.
     */
    id: z.string().optional(),
    /** A label that others may share. Recorded as the maker of changes. */
    name: z.string(),
    role: z.enum(['anonymous', ...roleSchema.options]),
    teams: z.array(z.string()),
    only: onlySchema.optional(),
  })
  .meta({ id: 'Caller' });
export type Caller = z.infer<typeof callerSchema>;

export const ANONYMOUS: Caller = { name: 'anonymous', role: 'anonymous', teams: [] };

export function isSameCaller(a: Pick<Caller, 'id'>, b: Pick<Caller, 'id'>): boolean {
  return a.id !== undefined && a.id === b.id;
}

/** Whether the caller has the role, or a higher one. */
export function hasRole(caller: Pick<Caller, 'role'>, least: Caller['role']): boolean {
  const roles = callerSchema.shape.role.options;
  return roles.indexOf(caller.role) >= roles.indexOf(least);
}
