import { isJsonObject } from '@waypost/model';

/** The terms and prefixes that a JSON-LD context defines inline. A remote context is never fetched. */
export type Definitions = ReadonlyMap<string, string>;

const MAX_EXPANSIONS = 3;

export function definitionsOf(context: unknown): Definitions {
  const definitions = new Map<string, string>();
  for (const part of [context].flat().filter(isJsonObject)) {
    for (const [term, definition] of Object.entries(part)) {
      const iri = isJsonObject(definition) ? definition['@id'] : definition;
      if (typeof iri === 'string' && !term.startsWith('@')) definitions.set(term, iri);
    }
  }
  return definitions;
}

/** The full IRI of a key; the key itself when the context does not define it. */
export function expand(key: string, definitions: Definitions, depth = MAX_EXPANSIONS): string {
  if (depth === 0) return key;
  const defined = definitions.get(key);
  if (defined !== undefined) return expand(defined, definitions, depth - 1);
  const colon = key.indexOf(':');
  const prefix =
    colon > 0 && !key.startsWith('//', colon + 1)
      ? definitions.get(key.slice(0, colon))
      : undefined;
  return prefix === undefined ? key : prefix + key.slice(colon + 1);
}
