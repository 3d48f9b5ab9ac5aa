import { ApiError, needsRenewal, renewSignIn } from '@waypost/client';
import type { KeptSignIn } from '@waypost/client';
import { CommandError } from '../exit';
import { commandLine } from '../invocation';
import { safe } from '../terminal';
import type { Credentials } from './credentials';

/** The token of the stored sign-in, which is renewed when it is due or has been refused. */
export async function currentToken(credentials: Credentials, refused?: string): Promise<string> {
  const seen = await readSignIn(credentials);
  if (!needsRenewal(seen, refused)) return seen.token;
  return credentials.locked(async () => {
    // Another command may have renewed it while this one waited.
    const kept = await readSignIn(credentials);
    if (!needsRenewal(kept, refused)) return kept.token;
    const save = (next: KeptSignIn): Promise<void> => credentials.write(next);
    return renewSignIn(credentials.baseUrl, kept, save, refused).catch((error: unknown) => {
      if (error instanceof ApiError && error.code === 'unauthenticated')
        throw ended(credentials, safe(error.message));
      throw error;
    });
  });
}

async function readSignIn(credentials: Credentials): Promise<KeptSignIn> {
  const kept = await credentials.read();
  if (!kept) throw ended(credentials, 'Another command signed out');
  return kept;
}

function ended({ baseUrl }: Credentials, reason: string): CommandError {
  return new CommandError(`Your sign-in to ${baseUrl} has ended. ${reason}`, {
    hint: `Sign in again with "${commandLine('login')}", or forget it with "${commandLine('logout')}".`,
  });
}
