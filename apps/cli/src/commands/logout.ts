import type { Command } from 'commander';
import { CommandError, markFailed, messageOf } from '../exit';
import { jsonOption } from '../options';
import { connectTo, ignoreStatus } from '../remote/connect';
import { findServerUrl } from '../remote/find-server';
import { Credentials } from '../sign-in/credentials';
import { warn } from '../terminal';
import { show } from '../views/show';
import type { Format } from '../views/show';

export function registerLogout(program: Command): void {
  program
    .command('logout')
    .description('forget the sign-in, and revoke it at the issuer')
    .argument('[url]', 'the server, if not the one that other commands find')
    .addOption(jsonOption())
    .action(logout);
}

async function logout(url: string | undefined, options: Format): Promise<void> {
  const baseUrl = await findServerUrl(process.env, url);
  const credentials = new Credentials(baseUrl, process.env);
  const kept = await credentials.locked(async () => {
    const found = await credentials.read().catch((error: unknown) => {
      if (!(error instanceof CommandError)) throw error;
    });
    await credentials.remove();
    return found;
  });
  const revoked = kept ? await revoke(baseUrl, kept.session) : false;
  show({ revoked }, options, () =>
    kept ? `Signed out of ${baseUrl}.` : `You were not signed in to ${baseUrl}.`,
  );
  if (process.env.WAYPOST_TOKEN?.trim()) warn('WAYPOST_TOKEN is set, and commands still use it.');
}

async function revoke(baseUrl: string, session: string): Promise<boolean> {
  try {
    const answer = await connectTo({ baseUrl })
      .signOut({ body: { session } })
      .catch(ignoreStatus(401));
    if (!answer?.revoked)
      warn('The issuer cannot revoke this sign-in, so it is only forgotten here.');
    return answer?.revoked ?? false;
  } catch (error) {
    warn(`The sign-in is forgotten here, but was not revoked. ${messageOf(error)}`);
    markFailed();
    return false;
  }
}
