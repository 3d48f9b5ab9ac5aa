import { bindingsOf, isCallProtocol, isJsonObject, parseHttpUrl, REDACTED } from '@waypost/model';
import type { Interface, Problem } from '@waypost/model';
import { quote } from '../json/findings';
import { PROTOCOLS } from '../protocols';
import type { DeclaredInterface } from '../protocols/protocol';
import { isProxied, urlProblem } from './placement';

/** Parameters that select something, such as a tenant or a version. */
const SELECTOR_NAME =
  /^(?:agent|api[-_]?version|assistant|channel|cluster|database|db|deployment|env|environment|features|format|group|instance|lang|language|locale|location|mode|model|namespace|org|organi[sz]ation|profile|project|protocol|read[-_]?only|region|repo|schema|server|service|stage|team|tenant|tools?|toolsets?|transport|v|version|workspace|zone)(?:[-_]?(?:id|name|ref|type|version))?$/i;
const SECRET_NAME =
  /key|token|secret|passw|passphrase|passcode|pwd|auth|sig|credential|^(?:code|pass)$/i;
/** Too short and plain to be a key, under a name that is a word. */
const PLAIN_PARAMETER = /^(?!(?:api|otp|pin|session|sid)=)[\w-]{3,}=(?:[a-z]{1,8}|\d{1,3})$/;
const URL_IN_TEXT = /\bhttps?:\/\/[^\s"'<>`)\]]*/gi;
const IN_PATH = /;[^;/]*/g;
const USERINFO = /^(https?:\/\/)[^/?#]*@/i;
/** A shorter value could be an ordinary word of a description. */
const MIN_REDACTED_LENGTH = { secretName: 8, anyName: 16 };
const MAX_REDACTED_VALUES = 100;

type Parameter = [name: string, value: string];

/** A value with `=` may contain a further parameter, after a `;` or a second `?`. */
function isSecret([name, value]: Parameter): boolean {
  return SECRET_NAME.test(name) || SECRET_NAME.test(value.slice(0, value.lastIndexOf('=') + 1));
}

/** A key can have any name, so only parameters that are known not to be credentials are shown. */
function mayBeSecret(parameter: Parameter): boolean {
  const [name, value] = parameter;
  return (
    isSecret(parameter) || !(SELECTOR_NAME.test(name) || PLAIN_PARAMETER.test(`${name}=${value}`))
  );
}

/** What an interface's URLs contain that must not be published. */
export function secretsOf(read: Interface, { protocol, declared }: DeclaredInterface): Parameter[] {
  const own = parametersOf(declared.url).filter(mayBeSecret);
  const names = new Set(own.map(([name]) => name));
  // A last good reading may be from an earlier URL.
  const earlier = bindingsOf(read)
    .flatMap(({ endpoint }) => parametersOf(endpoint))
    .filter((one) =>
      PROTOCOLS[protocol].endpointIsDeclaredUrl
        ? mayBeSecret(one)
        : isSecret(one) || names.has(one[0]),
    );
  const offered = parametersOf(declared.publicUrl);
  const intended = new Set(offered.filter((one) => !isSecret(one)).map(String));
  return [...own, ...offered.filter(isSecret), ...earlier].filter(
    (one) => !intended.has(String(one)),
  );
}

export function checkUrlSecrets(declaredInterface: DeclaredInterface): Problem[] {
  const { protocol, declared } = declaredInterface;
  const { url, publicUrl } = declared;
  // The URL of a document is never published.
  const isHidden = !isCallProtocol(protocol) || isProxied(declaredInterface);
  const [name] =
    publicUrl === undefined
      ? (parametersOf(isHidden ? undefined : url).find(mayBeSecret) ?? [])
      : (parametersOf(publicUrl).find(isSecret) ?? []);
  if (name === undefined) return [];
  const message = `The URL's query may contain a secret (${quote(name.slice(0, 12))}), so it is published without. Declare a key under ${protocol}.readWith, and what callers need under ${protocol}.auth; or set ${protocol}.proxy to true. To publish a parameter that is no secret, give ${protocol}.publicUrl.`;
  return [urlProblem('warning', 'secret-in-url', protocol, message)];
}

/** Takes the parameters, and any user and password, out of every link, and their values out of all text. */
export function withoutSecrets<T>(value: T, secrets: Parameter[]): T {
  const pairs = new Set(secrets.map(String));
  const redactable = secrets
    .map(([name, text]) => [text || name, SECRET_NAME.test(name) && text] as const)
    .filter(([text, named]) => text.length >= MIN_REDACTED_LENGTH[named ? 'secretName' : 'anyName'])
    .slice(0, MAX_REDACTED_VALUES)
    .flatMap(([text]) => [text, encodeURIComponent(text)]);
  const values = [...new Set(redactable)];

  const isKept = (part: string): boolean => !pairs.has(String([...new URLSearchParams(part)][0]));
  function keptOf(mark: string, list: string | undefined): string {
    const kept = list?.split('&').filter(isKept) ?? [];
    return kept.length > 0 ? mark + kept.join('&') : '';
  }

  function cleanLink(link: string): string {
    const [, base = '', query, hash] = /^([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(link) ?? [];
    const path = base.replace(IN_PATH, (part) => (isKept(part.slice(1)) ? part : ''));
    return path + keptOf('?', query) + keptOf('#', hash);
  }

  function cleanLinkInText(found: string): string {
    const link = found.replace(/[.,;:!?]{1,3}$/, '');
    return cleanLink(link) + found.slice(link.length);
  }

  function clean(text: string, key: string): string {
    const bare = key === 'endpoint' ? text.replace(USERINFO, '$1') : text;
    if (pairs.size === 0) return bare;
    // An endpoint is a link to its very end, whatever characters it contains.
    const linked = key === 'endpoint' ? cleanLink(bare) : bare;
    return values.reduce(
      (rest, secret) => rest.replaceAll(secret, REDACTED),
      linked.replace(URL_IN_TEXT, cleanLinkInText),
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

/** All of the query's, and those in the path or the fragment that are named as secrets. */
function parametersOf(address: string | undefined): Parameter[] {
  const url = parseHttpUrl(address ?? '');
  if (!url) return [];
  const elsewhere = [...(url.pathname.match(IN_PATH) ?? []), url.hash]
    .flatMap((part) => [...new URLSearchParams(part.slice(1))])
    .filter((one) => one[1] !== '' && isSecret(one));
  return [...url.searchParams, ...elsewhere];
}
