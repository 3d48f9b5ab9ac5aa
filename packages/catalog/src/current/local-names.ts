import { identifierKey, OWN_NAME } from '@waypost/model';
import type { Trust } from '@waypost/model';

/**
 * An identifier in this domain's namespace, read as a hosted service's name. That service need not
 * exist.
 */
export interface LocalName {
  /** The hosted service's name. */
  name: string;
  /** `registry` is the MCP Registry's `com.example/name`. */
  form: 'urn' | 'registry';
}

/** In lower case, how the identifiers of each form begin. */
export function namespacePrefixes(domain: string): [prefix: string, form: LocalName['form']][] {
  const lower = domain.toLowerCase();
  return [
    [`urn:air:${lower}:`, 'urn'],
    [`urn:air:${lower}.:`, 'urn'],
    [`${lower.split('.').reverse().join('.')}/`, 'registry'],
  ];
}

/** Gives the function that reads an identifier in any spelling, a sibling's (`…:mcp`) included. */
export function localNameParser(domain: string): (identifier: string) => LocalName | undefined {
  const prefixes = namespacePrefixes(domain);
  return (identifier) => {
    const key = identifierKey(identifier).toLowerCase();
    const found = prefixes.find(([prefix]) => key.startsWith(prefix));
    return found && { name: key.slice(found[0].length).split(':', 1)[0] ?? '', form: found[1] };
  };
}

/**
 * Whether an external listing is ignored because its identifier is in this domain's namespace.
 * `isHosted` must know only the services that the caller may see, so that the answer reveals no
 * hidden one. An unverified URN is always shadowed. A registry's name cannot be verified, and a
 * company's own registry uses such names, so only a hosted service shadows it, as with a verified
 * URN.
 */
export function isShadowed(
  { name, form }: LocalName,
  trust: Trust,
  isHosted: (name: string) => boolean,
): boolean {
  return (form === 'urn' && trust === 'unverified') || OWN_NAME.test(name) || isHosted(name);
}
