import { parseHttpUrl } from '@waypost/model';
import type { Binding } from '@waypost/model';
import { quote } from '../json/findings';
import { compact, groupBy, shorten, unique } from '../json/objects';
import type { Field } from './field';

const ABSOLUTE = /^https?:\/\//i;
const PLACEHOLDER = /[{}<>]/;
const MAX_URL = 8192;
const MAX_LIST_ITEMS = 50;
const MAX_VERSION = 64;

function isAbsolute(text: string): boolean {
  return /^https?:\/\/[^\s/\\]\S*$/i.test(text) && text.length <= MAX_URL && URL.canParse(text);
}

/** An http(s) link, resolved against the document's address. */
export function readLink(field: Field): string | undefined {
  const text = field.text();
  if (text === undefined || isAbsolute(text)) return text;
  const url = text.length > MAX_URL ? undefined : parseHttpUrl(text, field.context.url)?.href;
  const outcome = url ? `was read as ${quote(url)}` : 'was left out';
  field.warn('invalid-url', `${quote(text)} ${outcome}. Write a whole https:// URL.`);
  return url;
}

/** A link to an image, which may also be the image itself. */
export function readImage(field: Field): string | undefined {
  const text = field.text();
  return text?.startsWith('data:image/') ? text : readLink(field);
}

/** An address to call. `fill` completes a template. */
export function readEndpoint(
  field: Field,
  fill?: (template: string) => string,
): string | undefined {
  const written = field.text();
  if (written === undefined) return undefined;
  if (ABSOLUTE.test(written) && !/\s/.test(written)) field.context.endpoints.add(written);
  const text = fill && written.length <= MAX_URL ? fill(written) : written;

  if (PLACEHOLDER.test(text)) {
    const message = `${quote(text)} contains a placeholder, so it cannot be called as it is. Give a whole URL, or a default for each variable.`;
    field.warn('endpoint-template', message);
    return undefined;
  }
  if (isAbsolute(text)) return withoutCredentials(field, text);
  // Any word is a relative URL, so only what is plainly a path counts as one.
  if (/^\.{0,2}\/\S*$/.test(text)) {
    field.warn('relative-endpoint', `${quote(text)} is relative. Write a whole https:// URL.`);
    return parseHttpUrl(text, field.context.url)?.href;
  }
  field.fail(
    'invalid-endpoint',
    `"${field.key}" is ${quote(text)}, which is not an address to call. Write a whole https:// URL.`,
  );
  return undefined;
}

function withoutCredentials(field: Field, endpoint: string): string {
  if (!endpoint.includes('@')) return endpoint;
  const url = new URL(endpoint);
  if (!url.username && !url.password) return endpoint;
  field.warn('endpoint-credentials', 'The credentials in this URL were left out. Remove them.');
  url.username = url.password = '';
  return url.href;
}

/**
 * Caps a list of interfaces, schemes or versions. Each item copies members from the whole card, and
 * is probed and compared, so thousands of them would cost far more than their bytes.
 */
export function capList<T>(items: T[], list: Field): T[] {
  if (items.length <= MAX_LIST_ITEMS) return items;
  list.warn(
    'too-many',
    `Only the first ${MAX_LIST_ITEMS} of these ${items.length} were read. List fewer.`,
  );
  return items.slice(0, MAX_LIST_ITEMS);
}

export function readVersions(field: Field): string[] {
  const versions = Array.isArray(field.value)
    ? capList(field.texts(), field)
    : [field.text() ?? ''];
  return versions.filter(Boolean).map((version) => shorten(version, MAX_VERSION));
}

/** An interface's own binding and its alternates. Those that differ only in version become one. */
export function preferredBinding(bindings: Binding[]): Binding & { alternates?: Binding[] } {
  const groups = groupBy(bindings, (one) => `${one.endpoint} ${one.transport} ${one.tenant}`);
  const merged = [...groups.values()].map((group) => {
    const [{ endpoint, transport, tenant }] = group;
    const protocolVersions = unique(group.flatMap((one) => one.protocolVersions));
    return compact<Binding>({ endpoint, transport, protocolVersions, tenant });
  });
  const callable = merged.filter(({ endpoint }) => endpoint !== undefined);
  const local = merged.filter(({ endpoint, transport }) => !endpoint && transport === 'stdio');
  const [first = merged[0] ?? { protocolVersions: [] }, ...others] = [...callable, ...local];
  return others.length > 0 ? { alternates: others, ...first } : first;
}
