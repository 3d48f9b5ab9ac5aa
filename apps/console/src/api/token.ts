import { useSyncExternalStore } from 'react';
import { storedValue } from '../lib/stored-value';

const forTab = storedValue('token', 'sessionStorage');
const forDevice = storedValue('token', 'localStorage');
let refused = false;

export function currentToken(): string | undefined {
  return forTab.get() ?? forDevice.get();
}

function subscribe(listener: () => void): () => void {
  const stops = [forTab.subscribe(listener), forDevice.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

export function useToken(): string | undefined {
  return useSyncExternalStore(subscribe, currentToken);
}

/** Whether text can travel in a header at all. */
export function isTokenShaped(text: string): boolean {
  return /^[ -~]+$/.test(text);
}

export function signIn(token: string, { remember = false } = {}): void {
  refused = false;
  forTab.set(token);
  forDevice.set(remember ? token : undefined);
}

export function signOut({ wasRefused = false } = {}): void {
  refused = wasRefused;
  forDevice.set(undefined);
  forTab.set(undefined);
}

/** Whether the server ended the last session, which the sign-in form then explains. */
export function wasRefused(): boolean {
  return refused;
}

/** A sign-in link ends in `#token=…`. The token leaves the address before anything is drawn. */
export function takeTokenFromAddress(): void {
  // A token may contain a plus sign, which a query string would read as a space.
  const token = new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B')).get('token');
  if (token === null) return;
  history.replaceState(null, '', location.pathname + location.search);
  if (isTokenShaped(token)) signIn(token);
}
