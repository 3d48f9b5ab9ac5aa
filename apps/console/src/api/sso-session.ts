import { createClient, keptSignIn, needsRenewal, renewSignIn } from '@waypost/client';
import type { KeptSignIn } from '@waypost/client';
import { SECOND_MS } from '@waypost/model';
import type { SignedIn } from '@waypost/model';
import { CONSOLE_PATH, SERVER_URL } from '../lib/addresses';
import { storedValue } from '../lib/stored-value';

/** A tab may be given a lock before it is told what the last holder stored, so the lock is kept on. */
const LOCK_KEPT_MS = 5 * SECOND_MS;

/** `id` stays the same while the tokens are renewed. */
type SsoSession = KeptSignIn & { id: string };

const stored = storedValue('sso', 'localStorage', { shared: true });
let renewal: Promise<string | undefined> | undefined;

export const subscribeToSso = stored.subscribe;

export function ssoSession(): SsoSession | undefined {
  try {
    return JSON.parse(stored.get() ?? '') as SsoSession;
  } catch {
    return undefined;
  }
}

export function startSsoSession(signedIn: SignedIn): void {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  stored.set(JSON.stringify({ ...keptSignIn(signedIn), id }));
}

export function forgetSsoSession(): void {
  stored.set(undefined);
}

export async function revokeSsoSession({ session }: KeptSignIn): Promise<void> {
  await createClient({ baseUrl: SERVER_URL }).signOut({ body: { session } });
}

/** The session's token, which is renewed when it is due or has been refused. */
export async function ssoToken(refused?: string): Promise<string | undefined> {
  const kept = ssoSession();
  if (!kept || !needsRenewal(kept, refused)) return kept?.token;
  renewal ??= renewInOneTab(kept, refused).finally(() => (renewal = undefined));
  return renewal;
}

/** An issuer that rotates refresh tokens ends the session when two tabs use the same one. */
async function renewInOneTab(kept: SsoSession, refused?: string): Promise<string | undefined> {
  // Browsers have no locks on plain HTTP, except on loopback.
  if (!isSecureContext) return renew(kept, refused);

  const renewedElsewhere = new AbortController();
  const stop = stored.subscribe(() => {
    const now = ssoSession();
    if (!now || now.token !== kept.token) renewedElsewhere.abort();
  });
  const { signal } = renewedElsewhere;
  return new Promise<string | undefined>((resolve, reject) => {
    navigator.locks
      .request(`waypost:${CONSOLE_PATH}:${kept.token}`, { signal }, async () => {
        const now = ssoSession();
        if (!now || !needsRenewal(now, refused)) return resolve(now?.token);
        await renew(now, refused).then(resolve, reject);
        await new Promise((done) => setTimeout(done, LOCK_KEPT_MS));
      })
      .catch((error: Error) => (signal.aborted ? resolve(ssoSession()?.token) : reject(error)));
  }).finally(stop);
}

function renew(kept: SsoSession, refused?: string): Promise<string> {
  const { id } = kept;
  function save(next: KeptSignIn): void {
    const now = ssoSession();
    if (now?.id === id) stored.set(JSON.stringify({ ...next, id }));
    // The user signed out meanwhile, which revoked only the refresh token before this one.
    else if (!now) revokeSsoSession(next).catch(() => {});
  }
  return renewSignIn(SERVER_URL, kept, save, refused);
}
