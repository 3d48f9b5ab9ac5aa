import { z } from 'zod';
import type { Operation } from './operation';

/** Under `/api/v1`. The one redirect URI that the issuer must know. */
export const SIGN_IN_CALLBACK_PATH = '/sign-in/callback';
/** How the address ends at which a client takes the issuer's answer. */
export const SIGNED_IN_PATH = '/signed-in';
export const SIGN_IN_MINUTES = 10;

const sealed = z.string().min(1).max(65_536);
const parameter = z.string().max(8192).optional();

/** What the issuer adds to the redirect URI. Anything else is dropped. */
export const issuerAnswerSchema = z.object({
  state: parameter,
  code: parameter,
  iss: parameter,
  error: parameter,
  error_description: parameter,
});
export type IssuerAnswer = z.infer<typeof issuerAnswerSchema>;

export const signedInSchema = z
  .object({
    token: z.string().describe('The bearer token'),
    expiresIn: z.number().describe('Seconds until the token expires'),
    session: z.string().describe('Renews the token and signs out. As secret as the token.'),
    renewable: z.boolean().describe('Whether the issuer gave a refresh token'),
  })
  .meta({ id: 'SignedIn' });
export type SignedIn = z.infer<typeof signedInSchema>;

/** The issuer replaced the refresh token and then failed, so the new session must be kept. */
const interruptedSchema = z.object({ session: z.string(), failure: z.string() });

const sessionBody = z.strictObject({ session: sealed });

export const signInOperations = {
  getSignIn: {
    method: 'GET',
    path: '/sign-in',
    summary: 'Say whether people can sign in through the OIDC issuer',
    role: 'anonymous',
    response: z.object({ enabled: z.boolean() }),
  },
  startSignIn: {
    method: 'POST',
    path: '/sign-in/start',
    summary: 'Begin a sign-in through the OIDC issuer',
    role: 'anonymous',
    body: z.strictObject({
      returnTo: z
        .string()
        .max(500)
        .describe(`The console's or a loopback address, which ends in ${SIGNED_IN_PATH}`),
    }),
    response: z.object({
      url: z.string().describe('Where to send the browser'),
      state: z.string().describe("The issuer's answer must repeat it"),
      ticket: z.string().describe('Finishes this sign-in. Keep it secret.'),
    }),
  },
  finishSignIn: {
    method: 'POST',
    path: '/sign-in/finish',
    summary: "Trade the issuer's answer for a token",
    role: 'anonymous',
    body: z.strictObject({ ticket: sealed, answer: issuerAnswerSchema }),
    response: signedInSchema,
  },
  renewSignIn: {
    method: 'POST',
    path: '/sign-in/renew',
    summary: 'Trade a session for a new token and a new session',
    role: 'anonymous',
    body: sessionBody,
    response: z.union([signedInSchema, interruptedSchema]),
  },
  signOut: {
    method: 'POST',
    path: '/sign-out',
    summary: 'Revoke a session at the OIDC issuer',
    role: 'anonymous',
    body: sessionBody,
    response: z.object({
      revoked: z.boolean().describe('False when the issuer has no way to revoke it'),
    }),
  },
} as const satisfies Record<string, Operation>;
