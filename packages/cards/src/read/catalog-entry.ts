import { hasArdForm, isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { AI_CARD_LINK, MEDIA_TYPES } from '../conventions';
import { readLink } from '../fields/addresses';
import { readDate } from '../fields/dates';
import { memberNames, otherMembers } from '../fields/field';
import type { Field } from '../fields/field';
import { readMaturity, readPublisher } from '../fields/identity';
import type { CatalogEntry } from '../fields/reading';
import { quote } from '../json/findings';
import { compact, nonEmpty } from '../json/objects';
import { asReceived } from '../json/sanitize';
import { readEntryType } from './catalog-entry-type';

/** An item of `entries`, of an older list that points at cards, or of `collections`. */
type Shape = 'entry' | 'record' | 'collection';

type Names = readonly [today: string, ...others: string[]];

/** Besides today's name for a member, those of earlier drafts and those that publishers make up. */
const NAMES = {
  identifier: ['identifier', 'id', 'urn'],
  displayName: ['displayName', 'name', 'title'],
  type: ['type', 'mediaType', 'mimeType', 'contentType'],
  url: ['url', 'cardUrl', 'href', 'uri'],
} satisfies Record<string, Names>;

const REWRITTEN = memberNames(`
  identifier id displayName name type mediaType url cardUrl data
  inline description tags version updatedAt digest capabilities
  representativeQueries publisher extensions metadata
`);

/** An entry is left out only when nothing identifies it. */
export function readEntry(item: Field, shape: Shape): CatalogEntry | undefined {
  if (!isJsonObject(item.value)) {
    item.fail('invalid-entry', 'This entry was left out. Write it as an object.');
    return undefined;
  }
  // The older lists are reported as a whole, not for each of their members' names.
  const member = ([name, ...others]: Names): Field =>
    shape === 'entry' ? item.named(name, ...others) : item.get(name, ...others);

  const address = member(NAMES.url);
  const data = item.named('data', 'inline').value ?? undefined;
  const url = data === undefined ? readLink(address) : undefined;
  const named = member(NAMES.identifier);
  const identifier = named.text() ?? url;
  if (identifier === undefined) {
    const fallback = address.present ? 'usable "url"' : '"url"';
    item.fail('invalid-entry', `This entry has no "identifier" and no ${fallback}. Add them.`);
    return undefined;
  }

  const { type, ...target } =
    shape === 'collection'
      ? { target: 'catalog' as const, type: MEDIA_TYPES.catalog }
      : readEntryType(member(NAMES.type), url);
  if (shape === 'entry') checkEntry(item, named);

  const text = readText(item, member(NAMES.displayName));
  const extensions = item.get('extensions').object();
  const capabilities = item.get('capabilities').words();
  const version = item.get('version').text();
  const digest = item.get('digest').text();
  const json = compact({
    identifier,
    displayName: text.name,
    type,
    url,
    data,
    description: text.description,
    tags: text.tags,
    capabilities: nonEmpty(capabilities),
    representativeQueries: text.examples,
    version,
    updatedAt: text.updatedAt,
    digest,
    publisher: publisherOf(item.peek('publisher'), text.publisher?.name),
    metadata: item.get('metadata').object(),
    extensions,
    ...otherMembers(item.value, REWRITTEN),
  });
  return {
    identifier,
    version,
    ...target,
    url,
    data,
    digest,
    aiCard: aiCardLink(json),
    text,
    capabilities,
    json,
    received: asReceived(item.value),
    ambiguous: item.context.ambiguous ?? false,
    catalogUrl: item.context.url,
    path: item.path,
  };
}

/** The AI Card that a sibling entry names. Others may follow the convention under their own prefix. */
export function aiCardLink({ extensions }: JsonObject): string | undefined {
  if (!isJsonObject(extensions)) return undefined;
  const key = Object.keys(extensions).find((name) => name.endsWith('.aiCard'));
  const link = extensions[AI_CARD_LINK] ?? extensions[key ?? AI_CARD_LINK];
  return typeof link === 'string' ? link : undefined;
}

function publisherOf(written: unknown, name: string | undefined): unknown {
  return isJsonObject(written) ? written : name && { displayName: name };
}

function readText(item: Field, name: Field): CatalogEntry['text'] {
  const official = item.get('extensions').peek('https://ai-catalog.org/extensions/metadata');
  return compact({
    name: name.text(),
    description: item.get('description').text(),
    tags: nonEmpty(item.get('tags').words()),
    examples: nonEmpty(item.get('representativeQueries').texts()),
    maturity: readMaturity(item.get('maturity')),
    publisher: readPublisher(item.get('publisher')),
    metadata: item.get('metadata').object() ?? (isJsonObject(official) ? official : undefined),
    updatedAt: readDate(item.get('updatedAt')),
  });
}

function checkEntry(item: Field, named: Field): void {
  if (!named.present) item.expect('AI Catalog', 'identifier');
  if (!item.has(...NAMES.type.slice(1))) item.expect('AI Catalog', 'type');
  if (!item.has(...NAMES.displayName.slice(1))) item.expect('ARD', 'displayName');

  const linked = item.has(...NAMES.url);
  if (linked === item.has('data', 'inline')) {
    const found = linked ? 'both, and "data" was read' : 'neither';
    item.warn('url-or-data', `An entry needs one of "url" and "data". This has ${found}.`);
  }
  const identifier = named.text();
  if (identifier !== undefined && !hasArdForm(identifier)) {
    const message = `${quote(identifier)} should have the form urn:air:<domain>:<name>[:<kind>], or ARD registries may leave it out.`;
    named.warn('identifier-form', message);
  }
  const queries = item.get('representativeQueries');
  if (Array.isArray(queries.value) && (queries.value.length < 2 || queries.value.length > 5)) {
    queries.warn('query-count', `ARD asks for 2 to 5 queries. This has ${queries.value.length}.`);
  }
  for (const value of item.get('metadata').members()) {
    if (typeof value.value !== 'object' || !value.present) continue;
    value.warn('nested-metadata', 'ARD allows only plain values here. Move it to "extensions".');
  }
}
