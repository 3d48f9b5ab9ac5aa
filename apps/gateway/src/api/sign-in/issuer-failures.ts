import {
  AuthorizationResponseError,
  ResponseBodyError,
  WWWAuthenticateChallengeError,
} from 'openid-client';
import type { Oidc } from '../../platform/auth/oidc-claims';
import { HttpError, tryLater } from '../../platform/http/http-error';
import { oneLine } from '../../platform/one-line';

const MAX_QUOTED_CHARACTERS = 500;
const CLIENT_ERRORS = ['invalid_client', 'unauthorized_client'];
const PASSING_ERRORS = ['server_error', 'temporarily_unavailable'];

export function signInRefused(message: string): HttpError {
  return new HttpError(403, 'sign-in-refused', message);
}

export function issuerUnavailable(message: string): HttpError {
  return tryLater(503, 'issuer-unavailable', message);
}

/**
 * A 403 when the issuer refuses the person. Anything else is a 503, so that an outage or a wrong
 * client secret ends nobody's session.
 */
export function issuerFailure(error: unknown, { clientSecret }: Oidc): HttpError {
  if (error instanceof HttpError) return error;
  const quote = (text: string): string =>
    oneLine(clientSecret ? withoutSecret(text, clientSecret) : text).slice(
      0,
      MAX_QUOTED_CHARACTERS,
    );
  const refusal = oauthError(error);
  if (!refusal) return issuerUnavailable(`The OIDC issuer cannot be used: ${quote(cause(error))}`);

  const { code, description, status } = refusal;
  const said = quote(description ? `${description} (${code})` : code);
  if (CLIENT_ERRORS.includes(code)) {
    return issuerUnavailable(
      `The OIDC issuer does not accept Waypost as its client: ${said}. An admin should check oidc.clientId and oidc.clientSecret.`,
    );
  }
  if (PASSING_ERRORS.includes(code) || status === 429 || status >= 500)
    return issuerUnavailable(`The OIDC issuer cannot answer now: ${said}`);
  const advice = code === 'invalid_scope' ? '. An admin should check oidc.scopes.' : '';
  return signInRefused(`The OIDC issuer refused: ${said}${advice}`);
}

/** The HTTP status with which the issuer answered, if it did. */
export function statusOf(error: unknown): number | undefined {
  if (error instanceof ResponseBodyError || error instanceof WWWAuthenticateChallengeError)
    return error.status;
  return error instanceof Error && error.cause instanceof Response ? error.cause.status : undefined;
}

function oauthError(
  error: unknown,
): { code: string; description?: string; status: number } | undefined {
  const status = statusOf(error) ?? 0;
  if (error instanceof AuthorizationResponseError || error instanceof ResponseBodyError)
    return { code: error.error, description: error.error_description, status };
  if (!(error instanceof WWWAuthenticateChallengeError)) return undefined;
  const parameters = error.cause[0]?.parameters;
  return {
    code: parameters?.error ?? 'invalid_client',
    description: parameters?.error_description,
    status,
  };
}

/** The library wraps a specific error in a general one. */
function cause(error: unknown): string {
  const status = statusOf(error);
  if (status !== undefined) return `it gave an unexpected answer, with the status ${status}`;
  if (!(error instanceof Error)) return 'it failed';
  // A parser's message would quote the answer, which may contain a token.
  const inner = error.cause instanceof Error && error.cause.name !== 'SyntaxError';
  return inner ? (error.cause as Error).message : error.message;
}

/** An issuer may repeat the request in its error, decoded or not. */
function withoutSecret(text: string, secret: string): string {
  const inForm = new URLSearchParams({ s: secret }).toString().slice('s='.length);
  return text.replaceAll(secret, '[redacted]').replaceAll(inForm, '[redacted]');
}
