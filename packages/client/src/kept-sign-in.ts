import { SECOND_MS } from '@waypost/model';
import type { SignedIn } from '@waypost/model';
import { ApiError } from './api-error';
import { createClient } from './client';

/** Longer than the gateway's requests to the issuer, since an answer that is missed ends the session. */
const RENEW_TIMEOUT_MS = 45 * SECOND_MS;
const RETRY_AFTER_MS = 10 * SECOND_MS;

/** A sign-in as the console and the command keep it. Times are by the client's own clock. */
export interface KeptSignIn {
  token: string;
  session: string;
  expiresAt: number;
  /** Absent when it cannot be renewed. */
  renewAt?: number;
}

/** It is renewed at half its life, which leaves time for a long request and for an issuer's outage. */
export function keptSignIn({ token, session, expiresIn, renewable }: SignedIn): KeptSignIn {
  const [now, lifeMs] = [Date.now(), expiresIn * SECOND_MS];
  return {
    token,
    session,
    expiresAt: now + lifeMs,
    renewAt: renewable ? now + lifeMs / 2 : undefined,
  };
}

export function needsRenewal(kept: KeptSignIn, refused?: string): boolean {
  return kept.token === refused || Date.now() >= (kept.renewAt ?? kept.expiresAt);
}

/**
 * Gives a token that can be used, and saves what has changed. An `ApiError` with the status 401 means
 * that the sign-in has ended. An issuer may end a session whose refresh token is used twice, so the
 * caller must hold a lock against all that share the sign-in.
 */
export async function renewSignIn(
  baseUrl: string,
  kept: KeptSignIn,
  save: (next: KeptSignIn) => void | Promise<void>,
  refused?: string,
): Promise<string> {
  const answer = await createClient({ baseUrl })
    .renewSignIn(
      { body: { session: kept.session } },
      { signal: AbortSignal.timeout(RENEW_TIMEOUT_MS) },
    )
    .catch((error: unknown) => {
      const isOwn401 = error instanceof ApiError && error.code === 'unauthenticated';
      if (isOwn401) throw error;
      return { session: kept.session, failure: error as Error };
    });
  if ('token' in answer) {
    await save(keptSignIn(answer));
    return answer.token;
  }

  const { session, failure } = answer;
  const renewAt = kept.renewAt && Math.min(Date.now() + RETRY_AFTER_MS, kept.expiresAt);
  await save({ ...kept, session, renewAt });
  if (kept.token !== refused && Date.now() < kept.expiresAt) return kept.token;
  if (typeof failure !== 'string') throw failure;
  throw new ApiError({ status: 503, code: 'issuer-unavailable', detail: failure });
}
