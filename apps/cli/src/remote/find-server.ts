import { dirname, join } from 'node:path';
import type { ClientOptions } from '@waypost/client';
import { isLoopbackHost, parseHttpUrl, sourceUrl } from '@waypost/model';
import { readEnvironment, readLocalServer } from '@waypost/runtime';
import type { LocalServer } from '@waypost/runtime';
import { UsageError } from '../exit';
import { isCheckoutScript } from '../invocation';

const DEFAULT_URL = 'http://127.0.0.1:4280';

/** The demo keeps its data apart, so that it can never change a user's own. */
export function demoFolder(dataDir: string): string {
  return join(dataDir, 'demo');
}

/** The server that the environment names, or else the one that runs on the data folder. */
export async function findServer(env: NodeJS.ProcessEnv): Promise<ClientOptions> {
  const { url, token, adminToken, dataDir } = readEnvironment(env);
  const running = await localServers(dataDir, env);
  const baseUrl = url ? baseUrlOf(url) : (running[0]?.url ?? DEFAULT_URL);
  const local = running.find((server) => isSameServer(server.url, baseUrl));
  // The admin's token is sent unasked only to a server on this machine.
  const isHere = local !== undefined || isLoopbackHost(new URL(baseUrl).hostname);
  return { baseUrl, token: token ?? (isHere ? (adminToken ?? local?.token) : undefined) };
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

function baseUrlOf(typed: string): string {
  const url = parseHttpUrl(sourceUrl(typed) ?? '');
  if (!url || url.username || url.password) {
    throw new UsageError('WAYPOST_URL must be an address such as https://example.com', {
      hint: 'A token goes in WAYPOST_TOKEN.',
    });
  }
  return url.origin + url.pathname.replace(/(?:\/api\/v1)?\/*$/, '');
}

function isSameServer(a: string, b: string): boolean {
  const plain = (url: string): string => new URL(url).href.replace('//localhost', '//127.0.0.1');
  return plain(a) === plain(b);
}
