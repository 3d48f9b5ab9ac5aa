import type { Capability, Interface, Service } from '@waypost/model';
import { shorten, uniqueBy } from '../json/objects';
import { descriptionOf, displayName } from '../protocols/card-text';

const MIN_QUERIES = 2;
const MAX_QUERIES = 5;
const QUERY_LENGTH = 160;

/** The 2 to 5 queries that ARD asks for: the service's examples, filled up from its capabilities. */
export function representativeQueries(service: Service, interfaces: Interface[]): string[] {
  const capabilities = interfaces.flatMap((iface) => iface.capabilities).slice(0, 4 * MAX_QUERIES);
  const distinct = (queries: string[]): string[] =>
    uniqueBy(
      queries.filter((query) => query.trim()),
      (query) => query.toLowerCase(),
    );
  const queries = distinct([
    ...service.examples,
    ...capabilities.map((capability) => capability.examples?.[0] ?? asQuery(capability)),
    ...capabilities.flatMap(({ examples = [] }) => examples.slice(1, MAX_QUERIES)),
  ]);
  if (queries.length >= MIN_QUERIES) return queries.slice(0, MAX_QUERIES);
  const name = displayName(service);
  const general = [firstSentence(descriptionOf(service)), name, `use ${name}`];
  return distinct([...queries, ...general]).slice(0, MIN_QUERIES);
}

function asQuery({ name, title, description }: Capability): string {
  if (description !== undefined && description !== name) return firstSentence(description);
  return (
    title ??
    name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replace(/[_.-]+/g, ' ')
      .trim()
  );
}

function firstSentence(text: string): string {
  const [sentence = ''] = text.split(/(?<=[.!?])\s+(?=\p{Lu})|(?<=。)|[\r\n]/u, 1);
  return shorten(sentence.trim(), QUERY_LENGTH).replace(/\.$/, '');
}
