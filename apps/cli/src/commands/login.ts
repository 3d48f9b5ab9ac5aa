import { keptSignIn } from '@waypost/client';
import { parseHttpUrl } from '@waypost/model';
import type { SignedIn } from '@waypost/model';
import type { Command } from 'commander';
import { CommandError, messageOf } from '../exit';
import { examples, quote } from '../invocation';
import { integer, jsonOption } from '../options';
import { connectTo, ignoreStatus } from '../remote/connect';
import type { Server } from '../remote/connect';
import { findServerUrl } from '../remote/find-server';
import { AnswerReceiver } from '../sign-in/answer-receiver';
import { Credentials } from '../sign-in/credentials';
import { openBrowser } from '../sign-in/open-browser';
import { note, safe, warn } from '../terminal';
import { show } from '../views/show';
import type { Format } from '../views/show';

interface LoginOptions extends Format {
  browser: boolean;
  port?: number;
}

export function registerLogin(program: Command): void {
  program
    .command('login')
    .description("sign in through the server's OIDC issuer")
    .argument('[url]', 'the server, if not the one that other commands find')
    .option('--no-browser', 'only print the address to open')
    .option('--port <port>', 'the loopback port to which the browser returns', integer(0, 65_535))
    .addOption(jsonOption())
    .addHelpText('after', examples(['login'], ['login', 'https://example.com', '--no-browser']))
    .action(login);
}

async function login(url: string | undefined, options: LoginOptions): Promise<void> {
  const { env } = process;
  const baseUrl = await findServerUrl(env, url);
  const server = connectTo({ baseUrl });
  const offer = await server.getSignIn().catch(ignoreStatus(404));
  if (!offer?.enabled) {
    throw new CommandError(`Waypost at ${baseUrl} offers no sign-in`, {
      hint: 'An admin turns it on with oidc.clientId. Until then, set WAYPOST_TOKEN.',
    });
  }

  const { token, renewable } = await signIn(server, new Credentials(baseUrl, env), options);
  const session = await connectTo({ baseUrl, token }).getSession();
  show(session, options, ({ name, role, teams }) =>
    safe(`Signed in to ${baseUrl} as ${name} (${[role, ...teams].join(', ')}).`),
  );
  if (!renewable) warn('The issuer gave no refresh token, so this sign-in ends with its token.');
  if (env.WAYPOST_TOKEN?.trim())
    warn('WAYPOST_TOKEN is set, and commands use it in place of this sign-in.');
  if (baseUrl !== (await findServerUrl(env)))
    note(`For other commands to use this server, set WAYPOST_URL=${quote(baseUrl)}`);
}

async function signIn(
  server: Server,
  credentials: Credentials,
  { browser, port = 0 }: LoginOptions,
): Promise<SignedIn> {
  const receiver = await AnswerReceiver.listen(port);
  try {
    const { url, state, ticket } = await server.startSignIn({
      body: { returnTo: receiver.address },
    });
    const page = parseHttpUrl(url);
    if (!page) throw new CommandError('The server gave a sign-in address that is not http(s)');
    note(
      'Open this address to sign in:',
      `\n  ${page.href}\n`,
      'A browser on another machine ends at a page that cannot load. Paste its address here.',
    );
    if (browser) openBrowser(page, process.env);

    const answer = await receiver.receive(state);
    const signedIn = await server.finishSignIn({ body: { ticket, answer } });
    // An earlier session is not revoked, since an issuer may end this one with it.
    await credentials.locked(() => credentials.write(keptSignIn(signedIn)));
    await receiver.close('You are signed in to Waypost. You can close this tab.');
    return signedIn;
  } catch (error) {
    await receiver.close(`You are not signed in to Waypost. ${messageOf(error)}`);
    throw error;
  }
}
