import { createHash } from 'node:crypto';
import { identifierDomain, identifierKey, isJsonObject } from '@waypost/model';
import type { JsonObject, ServiceRecord } from '@waypost/model';
import type { Entry } from '../indexing/identity';
import { memoizeWeak } from '../memoize';
import { definitionsOf, expand } from './json-ld';
import type { Definitions } from './json-ld';

/** A service, with one of its catalog entries. */
export interface Listed {
  record: ServiceRecord;
  entry: Entry;
}

/** One way to read the start of a path as a key. */
interface Step {
  key: string;
  iri: string;
  /** The ways to read the rest. Absent at the path's end. */
  rest?: Step[];
}

/** A key may contain dots itself, as IRIs and reverse-DNS names do, so every split is a step, the shortest first. */
function stepsOf(path: string, query: Definitions): Step[] {
  const parts = path.split('.');
  const from: Step[][] = [];
  for (let start = parts.length - 1; start >= 0; start--) {
    from[start] = parts.slice(start).map((_, more) => {
      const key = parts.slice(start, start + more + 1).join('.');
      return { key, iri: expand(key, query), rest: from[start + more + 1] };
    });
  }
  return from[0]!;
}

function addScalars(value: unknown, values: string[]): void {
  if (Array.isArray(value)) for (const item of value) addScalars(item, values);
  else if (isJsonObject(value)) addScalars(value['@value'] ?? value['@id'], values);
  else if (typeof value === 'string') values.push(value);
  else if (typeof value === 'number' || typeof value === 'boolean') values.push(String(value));
}

const entryDefinitions = memoizeWeak((entry: JsonObject) => definitionsOf(entry['@context']));

/** The member that a step names: by full IRI where a context gives one, else as written. */
function memberOf(object: JsonObject, { key, iri }: Step, entry: JsonObject): unknown {
  if (iri === key && Object.hasOwn(object, key)) return object[key];
  if (!iri.includes(':')) return undefined;
  if (!entry['@context']) return Object.hasOwn(object, iri) ? object[iri] : undefined;
  const definitions = entryDefinitions(entry);
  const found = Object.keys(object).find((own) => expand(own, definitions) === iri);
  return found === undefined ? undefined : object[found];
}

function addValues(value: unknown, steps: Step[], entry: JsonObject, values: string[]): void {
  if (Array.isArray(value)) for (const item of value) addValues(item, steps, entry, values);
  if (!isJsonObject(value)) return;
  addScalars(memberOf(value, steps.at(-1)!, entry), values);
  for (const step of steps) {
    const member = step.rest && memberOf(value, step, entry);
    if (member !== undefined) return addValues(member, step.rest!, entry, values);
  }
}

/** Reads the values that a filter's or a facet's path has for an entry. */
export function pathReader(path: string, query: Definitions): (listed: Listed) => string[] {
  if (path === 'identifier') return ({ entry }) => [entry.key];
  if (path === 'publisher') return ({ entry }) => [identifierDomain(entry.key) ?? []].flat();
  if (path === 'protocol') return ({ record }) => record.interfaces.map(({ protocol }) => protocol);
  const steps = stepsOf(path, query);
  return ({ entry: { json } }) => {
    const values: string[] = [];
    if (json) addValues(json, steps, json, values);
    return values;
  };
}

const SPELLINGS = new Map<string, (value: string) => string>([
  ['identifier', identifierKey],
  ['publisher', (domain) => domain.toLowerCase()],
]);

/** One path of a filter. An entry passes when it has a wanted value there. */
export interface PathFilter {
  /** The same for two paths only if they read the same values. */
  field: string;
  read: (listed: Listed) => string[];
  isWanted: (value: string) => boolean;
}

export function pathFilters(filter: Record<string, string[]>, context: unknown): PathFilter[] {
  const query = definitionsOf(context);
  const terms = createHash('sha256')
    .update(JSON.stringify([...query]))
    .digest('base64');
  return Object.entries(filter).map(([path, values]) => {
    const wanted = new Set(values.map(SPELLINGS.get(path) ?? String));
    return {
      field: `path ${terms} ${path}`,
      read: pathReader(path, query),
      isWanted: (value) => wanted.has(value),
    };
  });
}
