import { listOf, objectOf } from './host-file';
import type { HostEntry } from './host-file';

/** How a host reaches a server. Any of its text may be a secret or a placeholder. */
export interface RemoteServer {
  url: string;
  headers: [name: string, value: string][];
  /** The host also signs in by means that cannot be imported. */
  hasOwnSignIn: boolean;
}

const WRAPPER = /(?:^|[\\/])mcp-remote(?:@[^\s/]*|\.cmd|\.exe|[\\/]dist[\\/]proxy\.js)?$/;
const TAKES_VALUE =
  /^(?:-H|--(?:header|resource|host|transport|static-oauth-client-(?:info|metadata)))$/;
const SHELL_WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;

/** The remote server of an entry, also when `mcp-remote` stands in front of it. */
export function remoteOf({ settings }: HostEntry): RemoteServer | undefined {
  const url = settings.url ?? settings.serverUrl ?? settings.httpUrl;
  if (typeof url !== 'string' || url.trim() === '') return wrappedRemote(settings);
  const headers = Object.entries(objectOf(settings.headers)).flatMap(
    ([name, value]): RemoteServer['headers'] =>
      isScalar(value) ? [[name.trim(), String(value).trim()]] : [],
  );
  const hasOwnSignIn = Boolean(settings.headersHelper ?? settings.oauth ?? settings.auth);
  return { url: url.trim(), headers, hasOwnSignIn };
}

function wrappedRemote({ command, args, env }: HostEntry['settings']): RemoteServer | undefined {
  const all = [command, args]
    .flatMap((part) => (isScalar(part) ? [part] : listOf(part)))
    .filter(isScalar)
    .flatMap((word) => wordsOf(String(word)));
  const start = all.findIndex((word) => WRAPPER.test(word));
  if (start < 0) return undefined;
  const words = all
    .slice(start + 1)
    .flatMap((word) => (word.startsWith('--header=') ? ['--header', word.slice(9)] : word))
    .map((word) => withOwnEnvironment(word, objectOf(env)));
  const url = words.find(
    (word, at) => /^(?:https?:\/\/|\$\{)/i.test(word) && !TAKES_VALUE.test(words[at - 1] ?? ''),
  );
  if (url === undefined) return undefined;
  const headers = words
    .filter((_word, at) => ['--header', '-H'].includes(words[at - 1] ?? ''))
    .map((header): [string, string] => {
      const colon = header.indexOf(':');
      return [header.slice(0, Math.max(colon, 0)).trim(), header.slice(colon + 1).trim()];
    });
  const hasOwnSignIn = words.some((word) =>
    /^--(?:static-oauth-client-info|header-file)/.test(word),
  );
  return { url, headers, hasOwnSignIn };
}

/** A whole command line may be one argument, as after `sh -c`. */
function wordsOf(argument: string): string[] {
  if (!/mcp-remote\S{0,30} /.test(argument)) return [argument];
  return (argument.match(SHELL_WORD) ?? []).map((word) =>
    word.replaceAll(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
}

/**
 * `mcp-remote` fills `${NAME}` from the entry's `env`. In part of a URL, the value is marked as the
 * entry's, so that it is hidden even when it reads as a word.
 */
function withOwnEnvironment(word: string, env: HostEntry['settings']): string {
  return word.replaceAll(/\$\{(\w+)\}/g, (whole, name: string, at: number) => {
    if (!isScalar(env[name])) return whole;
    const value = String(env[name]);
    const isInUrl = at > 0 && /^(?:https?:\/\/|\$\{)/i.test(word);
    return isInUrl && !/[${}]/.test(value) ? `\${entry:${name}:-${value}}` : value;
  });
}

function isScalar(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}
