export interface RobotsRule {
  field: 'allow' | 'disallow';
  /** In the spelling of `comparablePath`, with its wildcards and its closing `$`. */
  pattern: string;
}

const RECORD = /^[ \t]*(user-agent|allow|disallow)[ \t]*:([^#\r\n]*)/gim;
const UNRESERVED = /[\w.~-]/;
const ESCAPE_OR_UNSAFE = /%([0-9a-fA-F]{2})|[^\w.~!$&()*+,;=:@/?-]/gu;

/**
 * The rules that bind a crawler (RFC 9309 2.2.1): those of all groups that name it, even if they have
 * none, or else those for `*`. Other records, such as `Sitemap`, do not end a group.
 */
export function rulesFor(productToken: string, text: string): RobotsRule[] {
  const own = productToken.toLowerCase();
  const rules = new Map<string, RobotsRule[]>();
  const agents = new Set<string>();
  let hasRule = false;
  for (const [, name = '', written = ''] of text.matchAll(RECORD)) {
    const [field, value] = [name.toLowerCase(), written.trim()];
    if (field === 'allow' || field === 'disallow') {
      hasRule = true;
      if (!value || agents.size === 0) continue;
      const rule = { field, pattern: comparablePattern(value) } as const;
      for (const agent of agents) rules.get(agent)?.push(rule);
      continue;
    }
    if (hasRule) agents.clear();
    hasRule = false;
    const agent = /^(?:\*(?!\S)|[\w-]+)/.exec(value)?.[0].toLowerCase();
    if (agent !== own && agent !== '*') continue;
    agents.add(agent);
    if (!rules.has(agent)) rules.set(agent, []);
  }
  return rules.get(own) ?? rules.get('*') ?? [];
}

/** A rule names a literal `*` or `$` by its escape (RFC 9309 2.2.3). */
export function comparablePath({ pathname, search }: URL): string {
  return inOneSpelling(pathname + search).replace(/[*$]/g, escaped);
}

function comparablePattern(pattern: string): string {
  return inOneSpelling(pattern).replace(/\$(?!$)/g, escaped);
}

/** RFC 9309 2.2.2. In a query, `:` and `/` are the same whether escaped or not. */
function inOneSpelling(path: string): string {
  return path
    .replace(ESCAPE_OR_UNSAFE, (found, hex?: string) => {
      if (hex === undefined) return escaped(found);
      const character = String.fromCodePoint(Number.parseInt(hex, 16));
      return UNRESERVED.test(character) ? character : found.toUpperCase();
    })
    .replace(/\?.*/, (query) => query.replace(/%3A|%2F/g, decodeURIComponent));
}

function escaped(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}
