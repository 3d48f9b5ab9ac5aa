import { dirname, join } from 'node:path';
import type { ClientOptions } from '@waypost/client';
import { isLoopbackHost, parseHttpUrl, sourceUrl } from '@waypost/model';
import { readEnvironment, readLocalServer } from '@waypost/runtime';
import type { LocalServer } from '@waypost/runtime';
import { UsageError } from '../exit';
import { isCheckoutScript } from '../invocation';
import { Credentials } from '../sign-in/credentials';
import { currentToken } from '../sign-in/current-token';

const DEFAULT_URL = 'http://127.0.0.1:4280';

/** The demo keeps its data apart, so that it can never change a user's own. */
export function demoFolder(dataDir: string): string {
  return join(dataDir, 'demo');
}

/** The server that is typed or that the environment names, or else the one that runs on the data folder. */
export async function findServerUrl(env: NodeJS.ProcessEnv, typed?: string): Promise<string> {
  const { url, dataDir } = readEnvironment(env);
  if (typed !== undefined) return baseUrlOf(typed, 'The server');
  if (url) return baseUrlOf(url, 'WAYPOST_URL');
  return (await localServers(dataDir, env))[0]?.url ?? DEFAULT_URL;
}

/** That server, with the first of WAYPOST_TOKEN, a sign-in to it, and the admin's token. */
export async function findServer(env: NodeJS.ProcessEnv): Promise<ClientOptions> {
  const { token, adminToken, dataDir } = readEnvironment(env);
  const baseUrl = await findServerUrl(env);
  if (token) return { baseUrl, token };

  const credentials = new Credentials(baseUrl, env);
  const kept = await credentials.read();
  if (kept)
    return {
      baseUrl,
      token: kept.token,
      getToken: (refused) => currentToken(credentials, refused),
    };

  const running = await localServers(dataDir, env);
  const local = running.find((server) => isSameServer(server.url, baseUrl));
  // The admin's token is sent unasked only to a server on this machine.
  const isHere = local !== undefined || isLoopbackHost(new URL(baseUrl).hostname);
  return { baseUrl, token: isHere ? (adminToken ?? local?.token) : undefined };
}

async function localServers(dataDir: string, env: NodeJS.ProcessEnv): Promise<LocalServer[]> {
  const folders = [dataDir];
  // `npm run` works from any folder of the checkout, so it should find what `npm start` began.
  if (isCheckoutScript(env) && env.npm_package_json && !env.WAYPOST_DATA_DIR) {
    folders.push(join(dirname(env.npm_package_json), '.waypost'));
  }
  const servers = await Promise.all(
    folders.flatMap((folder) => [folder, demoFolder(folder)]).map(readLocalServer),
  );
  return servers.filter((server) => server !== undefined);
}

function baseUrlOf(typed: string, what: string): string {
  const url = parseHttpUrl(sourceUrl(typed) ?? '');
  if (!url || url.username || url.password) {
    throw new UsageError(`${what} must be an address such as https://example.com`, {
      hint: 'A token goes in WAYPOST_TOKEN.',
    });
  }
  return url.origin + url.pathname.replace(/(?:\/api\/v1)?\/*$/, '');
}

function isSameServer(a: string, b: string): boolean {
  const plain = (url: string): string => new URL(url).href.replace('//localhost', '//127.0.0.1');
  return plain(a) === plain(b);
}
