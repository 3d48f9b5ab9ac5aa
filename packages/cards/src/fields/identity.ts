import { maturitySchema, parseHttpUrl } from '@waypost/model';
import type { Maturity, Service } from '@waypost/model';
import { quote } from '../json/findings';
import { compact } from '../json/objects';
import { readLink } from './addresses';
import type { Field } from './field';

/** Stands in for the name of a card that has neither a name nor an address. */
export const UNNAMED = 'Unnamed';

/** The service of a card. One that has no identifier of its own takes the card's address. */
export function cardService(root: Field, facts: Partial<Service>): Service {
  const { url } = root.context;
  const name = facts.name ?? parseHttpUrl(url ?? '')?.hostname ?? UNNAMED;
  const service = {
    identifier: url ?? name,
    name,
    tags: [],
    examples: [],
    interfaces: [],
    entries: [],
  };
  // On the crawl's hot path: a spread followed by further members is many times slower.
  return Object.assign(service, compact(facts), url === undefined ? {} : { cardUrl: url });
}

export function readPublisher(field: Field): Service['publisher'] {
  if (typeof field.value === 'string') {
    field.mistyped('an object', true);
    const name = field.text();
    return name === undefined ? undefined : { name };
  }
  if (!field.object()) return undefined;
  const identifier = field.get('identifier', 'id').text();
  const name = field.get('displayName', 'organization', 'name').text() ?? identifier;
  return name ? compact({ name, identifier, url: readLink(field.get('url')) }) : undefined;
}

export function readMaturity(field: Field): Maturity | undefined {
  const text = field.text();
  if (text === undefined) return undefined;
  const maturity = maturitySchema.options.find((option) => option === text.toLowerCase());
  if (maturity !== text) {
    field.warn('unknown-value', `${quote(text)} should be preview, stable or deprecated.`);
  }
  return maturity;
}

/** Whether a document only says that nothing is offered. */
export function saysUnavailable(field: Field): boolean {
  return ['available', 'mcpAvailable', 'supported', 'implemented', 'enabled'].some(
    (name) => field.peek(name) === false,
  );
}
