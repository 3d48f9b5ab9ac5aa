import { bindingsOf, isJsonObject, parseHttpUrl, REDACTED } from '@waypost/model';
import type { Interface, Problem } from '@waypost/model';
import { quote } from '../read/findings';
import { isProxied, problem } from './placement';
import type { Hosting } from './placement';

/** A key can have any name, so only parameters that are known to choose, not to admit, are shown. */
const PUBLIC_NAME =
  /^(?:api[-_]?version|env|environment|features|format|lang|locale|mode|profile|project|read[-_]?only|region|tenant|toolsets?|transport|v|version|workspace)$/i;
const SECRET_NAME = /key|token|secret|passw|pwd|auth|sig|credential|^code$/i;
const URL_IN_TEXT = /\bhttps?:\/\/[^\s"'<>`)\]]*/gi;
const USERINFO = /^(https?:\/\/)[^/?#]*@/i;
/** A shorter value could be an ordinary word of a description. */
const SHORTEST_TELLING = { secretName: 8, anyName: 16 };
const MOST_VALUES = 100;

type Parameter = [name: string, value: string];

/** What an interface's URLs hold that must not be published. */
export function secretsOf(read: Interface, { protocol, declared }: Hosting): Parameter[] {
  const isSecret = ([name]: Parameter): boolean => SECRET_NAME.test(name);
  const isUnknown = ([name]: Parameter): boolean => !PUBLIC_NAME.test(name);
  const own = parametersOf(declared.url).filter(isUnknown);
  const names = new Set(own.map(([name]) => name));
  // A last good reading may be from an earlier URL. A server's endpoint is the URL that it was read at.
  const earlier = bindingsOf(read)
    .flatMap(({ endpoint }) => parametersOf(endpoint))
    .filter((one) => (protocol === 'mcp' ? isUnknown(one) : isSecret(one) || names.has(one[0])));
  const offered = parametersOf(declared.publicUrl);
  const meant = new Set(offered.filter((one) => !isSecret(one)).map(String));
  return [...own, ...offered.filter(isSecret), ...earlier].filter((one) => !meant.has(String(one)));
}

export function checkUrlSecrets(hosting: Hosting): Problem[] {
  const { protocol, declared } = hosting;
  const { url, publicUrl } = declared;
  const [name] =
    publicUrl === undefined
      ? (parametersOf(isProxied(hosting) ? undefined : url).find(([n]) => !PUBLIC_NAME.test(n)) ??
        [])
      : (parametersOf(publicUrl).find(([n]) => SECRET_NAME.test(n)) ?? []);
  if (name === undefined) return [];
  const message = `The URL's query may hold a secret (${quote(name.slice(0, 12))}), so it is published without. Declare a key under ${protocol}.readWith, and what callers need under ${protocol}.auth; or set ${protocol}.proxy to true. To publish a parameter that is no secret, give ${protocol}.publicUrl.`;
  return [problem('warning', 'secret-in-url', protocol, message)];
}

/** Takes the parameters, and any user and password, out of every link, and their values out of all text. */
export function withoutSecrets<T>(value: T, secrets: Parameter[]): T {
  const pairs = new Set(secrets.map(String));
  const telling = secrets
    .map(([name, text]) => [text || name, SECRET_NAME.test(name) && text] as const)
    .filter(([text, named]) => text.length >= SHORTEST_TELLING[named ? 'secretName' : 'anyName'])
    .slice(0, MOST_VALUES)
    .flatMap(([text]) => [text, encodeURIComponent(text)]);
  const values = [...new Set(telling)];

  function cleanLink(found: string): string {
    const link = found.replace(/[.,;:!?]{1,3}$/, '');
    const [, base = '', query, hash = ''] = /^([^?#]*)(?:\?([^#]*))?(.*)$/s.exec(link) ?? [];
    const parts = query?.split('&') ?? [];
    const kept = parts.filter((part) => !pairs.has(String([...new URLSearchParams(part)][0])));
    return base + (kept.length > 0 ? `?${kept.join('&')}` : '') + hash + found.slice(link.length);
  }

  function clean(text: string, key: string): string {
    const bare = key === 'endpoint' ? text.replace(USERINFO, '$1') : text;
    if (pairs.size === 0) return bare;
    // An endpoint is a link to its very end, whatever characters it holds.
    const linked = key === 'endpoint' ? cleanLink(`${bare}#`).slice(0, -1) : bare;
    return values.reduce(
      (rest, secret) => rest.replaceAll(secret, REDACTED),
      linked.replace(URL_IN_TEXT, cleanLink),
    );
  }

  function walk(item: unknown, key: string): unknown {
    if (typeof item === 'string') return clean(item, key);
    if (Array.isArray(item)) return item.map((each) => walk(each, key));
    if (!isJsonObject(item)) return item;
    return Object.fromEntries(
      Object.entries(item).map(([name, member]) => [clean(name, ''), walk(member, name)]),
    );
  }

  return walk(value, '') as T;
}

function parametersOf(address: string | undefined): Parameter[] {
  return [...(parseHttpUrl(address ?? '')?.searchParams ?? [])];
}
