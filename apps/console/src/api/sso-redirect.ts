import { createClient } from '@waypost/client';
import { issuerAnswerSchema, parseHttpUrl, SIGNED_IN_PATH } from '@waypost/model';
import { CONSOLE_PATH, SERVER_URL } from '../lib/addresses';
import { signInPath } from '../lib/paths';
import { storedValue } from '../lib/stored-value';
import { signInWithSso } from './token';

interface Attempt {
  ticket: string;
  /** The view to return to, within the console. */
  next: string;
}

const attempt = storedValue('sso-attempt', 'sessionStorage');
const anonymous = createClient({ baseUrl: SERVER_URL });
let failure: string | undefined;

export async function leaveForIssuer(next: string): Promise<void> {
  const returnTo = location.origin + CONSOLE_PATH + SIGNED_IN_PATH;
  const { url, ticket } = await anonymous.startSignIn({ body: { returnTo } });
  if (!parseHttpUrl(url)) throw new Error("The issuer's sign-in address is not http(s)");
  attempt.set(JSON.stringify({ ticket, next } satisfies Attempt));
  location.assign(url);
}

export function isBackFromIssuer(): boolean {
  return location.pathname === CONSOLE_PATH + SIGNED_IN_PATH;
}

/** Leaves the address at the view where the sign-in began, or at the form that says why it failed. */
export async function finishSignIn(): Promise<void> {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const { ticket, next = '/' } = JSON.parse(attempt.get() ?? '{}') as Partial<Attempt>;
  attempt.set(undefined);
  history.replaceState(null, '', CONSOLE_PATH + next);
  try {
    // Without this, a link could sign its reader in as whoever made it.
    if (!ticket) throw new Error('This sign-in did not begin in this tab. Sign in again.');
    const answer = issuerAnswerSchema.parse(query);
    signInWithSso(await anonymous.finishSignIn({ body: { ticket, answer } }));
  } catch (error) {
    failure = (error as Error).message;
    history.replaceState(null, '', CONSOLE_PATH + signInPath(next));
  }
}

/** Why the sign-in from which this page returned has failed. */
export function signInFailure(): string | undefined {
  return failure;
}

export function forgetSignInFailure(): void {
  failure = undefined;
}
