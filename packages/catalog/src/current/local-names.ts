import { identifierKey, RESERVED_NAME } from '@waypost/model';
import type { Trust } from '@waypost/model';

/** An identifier that stands for one of this domain's own services, whether or not that exists. */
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
 * Whether an external listing may not answer for the name that it claims. `isHosted` must know only
 * the services that the caller may see, so that the answer tells nothing of a hidden one.
 *
 * An unverified URN never answers. A registry's name cannot be verified, and a company's own
 * registry uses such names, so it gives way only to a hosted service, as a verified URN does.
 */
export function isShadowed(
  { name, form }: LocalName,
  trust: Trust,
  isHosted: (name: string) => boolean,
): boolean {
  return (form === 'urn' && trust === 'unverified') || name === RESERVED_NAME || isHosted(name);
}
