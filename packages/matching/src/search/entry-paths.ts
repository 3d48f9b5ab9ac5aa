import { identifierDomain, identifierKey, isJsonObject } from '@waypost/model';
import type { JsonObject, ServiceRecord } from '@waypost/model';
import { definitionsOf, expand } from './json-ld';
import type { Definitions } from './json-ld';

/** A service, with one of its catalog entries if it has any. */
export interface Listed {
  record: ServiceRecord;
  entry?: JsonObject;
}

export function identifierOf({ record, entry }: Listed): string {
  return identifierKey(
    typeof entry?.identifier === 'string' ? entry.identifier : record.identifier,
  );
}

function scalarsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(scalarsOf);
  if (isJsonObject(value)) return scalarsOf(value['@value'] ?? value['@id']);
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? [String(value)]
    : [];
}

interface Contexts {
  query: Definitions;
  entry: Definitions;
}

/** The member that a key of the query names: by full IRI where a context gives one, else as written. */
function memberOf(object: JsonObject, key: string, contexts: Contexts): unknown {
  const iri = expand(key, contexts.query);
  if (iri === key && Object.hasOwn(object, key)) return object[key];
  if (!iri.includes(':')) return undefined;
  const found = Object.keys(object).find((own) => expand(own, contexts.entry) === iri);
  return found === undefined ? undefined : object[found];
}

/** A key may hold dots itself, as IRIs and reverse-DNS names do, so every split is tried. */
function valuesAt(value: unknown, path: string, contexts: Contexts): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, path, contexts));
  if (!isJsonObject(value)) return [];
  const values = scalarsOf(memberOf(value, path, contexts));
  for (let dot = path.indexOf('.'); dot !== -1; dot = path.indexOf('.', dot + 1)) {
    const member = memberOf(value, path.slice(0, dot), contexts);
    if (member !== undefined) return values.concat(valuesAt(member, path.slice(dot + 1), contexts));
  }
  return values;
}

/** Reads the values that a filter's or a facet's path has for an entry. */
export function pathReader(path: string, context: unknown): (listed: Listed) => string[] {
  if (path === 'identifier') return (listed) => [identifierOf(listed)];
  if (path === 'publisher') return (listed) => scalarsOf(identifierDomain(identifierOf(listed)));
  if (path === 'protocol') return ({ record }) => record.interfaces.map(({ protocol }) => protocol);
  const query = definitionsOf(context);
  return ({ entry }) => valuesAt(entry, path, { query, entry: definitionsOf(entry?.['@context']) });
}

const SPELLINGS = new Map<string, (value: string) => string>([
  ['identifier', identifierKey],
  ['publisher', (domain) => domain.toLowerCase()],
]);

/** Any value of each path must match. */
export function entryFilter(
  filter: Record<string, string[]>,
  context: unknown,
): (listed: Listed) => boolean {
  const tests = Object.entries(filter).map(([path, values]) => {
    const read = pathReader(path, context);
    const wanted = new Set(values.map(SPELLINGS.get(path) ?? String));
    return (listed: Listed): boolean => read(listed).some((value) => wanted.has(value));
  });
  return (listed) => tests.every((test) => test(listed));
}
