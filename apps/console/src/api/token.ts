import type { ClientOptions } from '@waypost/client';
import type { SignedIn } from '@waypost/model';
import { useEffect, useSyncExternalStore } from 'react';
import { CONSOLE_PATH } from '../lib/addresses';
import { storedValue } from '../lib/stored-value';
import {
  forgetSsoSession,
  revokeSsoSession,
  ssoSession,
  ssoToken,
  startSsoSession,
  subscribeToSso,
} from './sso-session';

/** How the server ended the last session, which the sign-in form then explains. */
export interface Refusal {
  of: 'token' | 'sso';
  reason: string;
}

const forTab = storedValue('token', 'sessionStorage');
const forDevice = storedValue('token', 'localStorage');
const signOuts = new BroadcastChannel(`waypost:${CONSOLE_PATH}:sign-out`);
let refusal: Refusal | undefined;
let openForms = 0;
let postponed: { key: string | undefined; reason: string } | undefined;

signOuts.addEventListener('message', () => forgetToken());

function pastedToken(): string | undefined {
  return forTab.get() ?? forDevice.get();
}

/** Stands for who is signed in. It changes with a sign-in or a sign-out, and not with a renewal. */
export function signInKey(): string | undefined {
  return pastedToken() ?? ssoSession()?.id;
}

export function currentCredentials(): Pick<ClientOptions, 'token' | 'getToken'> {
  const token = pastedToken();
  return token ? { token } : { getToken: ssoToken };
}

function subscribe(listener: () => void): () => void {
  const stops = [forTab.subscribe, forDevice.subscribe, subscribeToSso].map((add) => add(listener));
  return () => stops.forEach((stop) => stop());
}

export function useSignInKey(): string | undefined {
  return useSyncExternalStore(subscribe, signInKey);
}

/** Whether text can travel in a header at all. */
export function isTokenShaped(text: string): boolean {
  return /^[ -~]+$/.test(text);
}

export function signIn(token: string, { remember = false } = {}): void {
  refusal = undefined;
  forTab.set(token);
  forDevice.set(remember ? token : undefined);
}

export function signInWithSso(signedIn: SignedIn): void {
  startSsoSession(signedIn);
  forgetToken();
}

/** Signs every tab out at once. It rejects when the issuer could not be told. */
export async function signOut(): Promise<void> {
  const session = ssoSession();
  refusal = undefined;
  forgetSsoSession();
  forgetToken();
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has no target
  signOuts.postMessage(null);
  if (session) await revokeSsoSession(session);
}

/** Forgets only what the server refused, since other tabs may have other tokens. */
export function dropRefused(reason: string): void {
  if (openForms > 0) {
    postponed = { key: signInKey(), reason };
    return;
  }
  refusal = { of: pastedToken() ? 'token' : 'sso', reason };
  if (refusal.of === 'token') forgetToken();
  else forgetSsoSession();
}

/**
 * Keeps a refused sign-in on screen while a form has something in it. Dropping it replaces the view
 * with the sign-in form, and the form would go with its text, without having said that it failed.
 */
export function usePostponedRefusal(hasWork: boolean): void {
  useEffect(() => (hasWork ? postponeRefusal() : undefined), [hasWork]);
}

function postponeRefusal(): () => void {
  openForms += 1;
  return () => {
    openForms -= 1;
    const last = postponed;
    postponed = undefined;
    if (last && last.key === signInKey()) dropRefused(last.reason);
  };
}

export function lastRefusal(): Refusal | undefined {
  return refusal;
}

function forgetToken(): void {
  forDevice.set(undefined);
  forTab.set(undefined);
}

/** A sign-in link ends in `#token=…`. The token leaves the address before anything is drawn. */
export function takeTokenFromAddress(): void {
  // A token may contain a plus sign, which a query string would read as a space.
  const token = new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B')).get('token');
  if (token === null) return;
  history.replaceState(null, '', location.pathname + location.search);
  if (isTokenShaped(token)) signIn(token);
}
