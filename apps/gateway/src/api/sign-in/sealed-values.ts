import { callerSchema } from '@waypost/model';
import { z } from 'zod';
import { Seal } from '../../platform/auth/oidc-seals';

/** So that a change of settings never sends one issuer's code or token to another. */
const clientSchema = z.object({ issuer: z.string(), clientId: z.string() });
export type ClientOfIssuer = z.infer<typeof clientSchema>;

/** Travels through the browser and the issuer, as `state`. No two sealings are the same. */
export const STATE = new Seal('sign-in state', z.string());

/** Stays with the client that began the sign-in, so that a code alone is of no use. */
export const TICKET = new Seal(
  'sign-in ticket',
  clientSchema.extend({
    attempt: z.object({
      redirectUri: z.string(),
      state: z.string(),
      nonce: z.string(),
      verifier: z.string(),
    }),
    expiresAt: z.number(),
  }),
);

const sessionSchema = clientSchema.extend({
  /** Stays the same through renewals. */
  id: z.string(),
  subject: z.string(),
  person: callerSchema.pick({ id: true, name: true, role: true }),
  refreshToken: z.string().optional(),
  /** Kept to be revoked, when there is no refresh token. */
  accessToken: z.string().optional(),
});
export type SealedSession = z.infer<typeof sessionSchema>;

export const SESSION = new Seal('sign-in session', sessionSchema);
