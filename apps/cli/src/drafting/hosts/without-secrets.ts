import { unescape } from 'node:querystring';
import { headersSchema, httpUrlSchema } from '@waypost/model';
import { isPlain, isPlainName, isPlainParameter, isPlainSegment } from './plain-text';
import type { RemoteServer } from './remote-server';
import { hasPlaceholder, PLACEHOLDER } from './variables';
import type { Variables } from './variables';

export interface Access {
  url: string;
  headers: Record<string, string>;
}

/** Stands for a placeholder while a URL is taken apart, since a placeholder may contain `/` or `:`. */
const MARK = '\ue000';
const MARKS = /\ue000(\d+)\ue000/g;
const URL_PARTS = /^(https?:\/\/|(?=\ue000))(?:([^/?#]*)@)?([^/?#]*)([^?#]*)(?:\?([^#]*))?/i;
const SCHEME = /^(?:bearer|basic|token|api-?key) +/i;
/** The transport sets these itself. */
const OWN_HEADER = /^(?:accept|content-type|user-agent|mcp-protocol-version)$/i;
const MAX_URL_LENGTH = 2048;
const MAX_HEADERS = 50;

/** Why a server cannot be declared, in words that repeat none of its text. */
export function faultOf({ url, headers }: RemoteServer): string | undefined {
  const [, scheme, , host = '', path = '', query = ''] = URL_PARTS.exec(marked(url).text) ?? [];
  const sample = `${scheme?.toLowerCase() || 'http://'}${host}${path}?${query}`.replaceAll(
    MARKS,
    '1',
  );
  const isValid =
    scheme !== undefined &&
    url.length <= MAX_URL_LENGTH &&
    !url.includes(MARK) &&
    /^[\p{L}\d_.:[\]\ue000-]+$/u.test(host) &&
    httpUrlSchema.safeParse(host.includes(MARK) ? `http://host${path}?${query}` : sample).success;
  if (!isValid) return 'its address is not a valid http or https URL';
  if (headers.length > MAX_HEADERS) return `it has more than ${MAX_HEADERS} headers`;
  return headersSchema.safeParse(Object.fromEntries(headers)).success
    ? undefined
    : 'one of its headers is not a name with one line of ASCII';
}

/**
 * `written` has a reference in place of each secret and placeholder. `actual` is for reading the
 * server now. It is absent when that needs a value from outside the file: the file may be someone
 * else's, and must not be able to send the user's environment to its own server.
 */
export function separateSecrets(
  server: RemoteServer,
  variables: Variables,
): { written: Access; actual?: Access } {
  const given = server.headers.filter(([name, value]) => value !== '' && !OWN_HEADER.test(name));
  const written = {
    url: writtenUrl(server.url, variables),
    headers: Object.fromEntries(
      given.map(([name, value]) => [name, writtenHeader(name, value, variables)]),
    ),
  };
  const url = variables.withDefaults(server.url);
  const headers = given.map(([name, value]) => [name, variables.withDefaults(value)] as const);
  const { text, restore } = marked(url);
  const [whole = '', scheme = '', user] = URL_PARTS.exec(text) ?? [];
  if (user && !given.some(([name]) => /^authorization$/i.test(name))) {
    const meaning = 'the user:password of its URL, in Base64';
    written.headers.Authorization = `Basic ${variables.forSecret('basic', meaning)}`;
    const pair = unescape(user.includes(':') ? user : `${user}:`);
    headers.push(['Authorization', `Basic ${Buffer.from(pair).toString('base64')}`]);
  }
  const rest = whole.slice(scheme.length + (user === undefined ? 0 : user.length + 1));
  const actual = {
    url: restore(scheme.toLowerCase() + rest),
    headers: Object.fromEntries(headers),
  };
  const isComplete =
    ![url, ...headers.map(([, value]) => value)].some(hasPlaceholder) &&
    httpUrlSchema.safeParse(actual.url).success;
  return isComplete ? { written, actual } : { written };
}

function writtenHeader(name: string, value: string, variables: Variables): string {
  const place = `its ${name} header`;
  const [scheme = ''] = SCHEME.exec(value) ?? [];
  const rest = value.slice(scheme.length);
  if (/^[ :,]*$/.test(rest.replaceAll(PLACEHOLDER, '')))
    return value.replaceAll(PLACEHOLDER, (_whole, inner: string) =>
      variables.forPlaceholder(inner, place),
    );
  const part = /^authorization$/i.test(name) ? 'token' : name.replace(/^x-/i, '');
  return scheme + variables.forSecret(part, scheme ? `${place}, after "${scheme.trim()}"` : place);
}

function writtenUrl(url: string, variables: Variables): string {
  // A default stays only when the URL that it makes has nothing to hide.
  let keepsDefaults = true;
  const filled = marked(variables.withDefaults(url)).text;
  replaceSecrets(filled, () => String((keepsDefaults = false)));
  keepsDefaults &&= URL_PARTS.test(filled) && !/[@#]/.test(filled);

  const { text, placeholders } = marked(url);
  return replaceSecrets(text, (part, meaning) => variables.forSecret(part, meaning)).replaceAll(
    MARKS,
    (_whole, index: string) =>
      variables.forPlaceholder(placeholders[Number(index)] ?? '', 'its URL', keepsDefaults),
  );
}

/** The URL without its user, password and fragment, and with what `hide` gives for each secret. */
function replaceSecrets(url: string, hide: (part: string, meaning: string) => string): string {
  const [, scheme = '', , host = '', path = '', query] = URL_PARTS.exec(url) ?? [];
  const literal = (text: string): string => text.replaceAll(MARKS, '');
  const segments = path
    .split('/')
    .map((segment, at, all) =>
      isPlainSegment(literal(segment), all[at - 1])
        ? segment
        : hide('path', `segment ${at} of its URL's path`),
    );
  const parameters = (query ?? '')
    .split('&')
    .filter(Boolean)
    .map((parameter, at) => {
      const [name = '', ...others] = parameter.split('=');
      const value = others.join('=');
      if (literal(parameter) === '') return parameter;
      if (others.length === 0 || !(isPlain(name) || isPlainName(name)) || /^=*$/.test(value))
        return hide('query', `parameter ${at + 1} of its URL`);
      const isKept = literal(value) === '' || isPlainParameter(name, literal(value));
      return `${name}=${isKept ? value : hide(name, `the "${name}" parameter of its URL`)}`;
    });
  return `${scheme.toLowerCase()}${host}${segments.join('/')}${parameters.length > 0 ? '?' : ''}${parameters.join('&')}`;
}

function marked(url: string): {
  text: string;
  placeholders: string[];
  restore: (part: string) => string;
} {
  const placeholders: string[] = [];
  const text = url.replaceAll(
    PLACEHOLDER,
    (_whole, inner: string) => `${MARK}${placeholders.push(inner) - 1}${MARK}`,
  );
  const restore = (part: string): string =>
    part.replaceAll(MARKS, (_whole, index: string) => `\${${placeholders[Number(index)]}}`);
  return { text, placeholders, restore };
}
