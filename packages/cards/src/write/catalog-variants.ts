import { HOSTED_PROTOCOLS } from '@waypost/model';
import type { JsonObject, Publication } from '@waypost/model';
import { MEDIA_TYPES } from '../conventions';
import { canonical, compact, shorten, without } from '../json/objects';
import { BYTES_PER_VALUE, DEFAULT_LIMITS, USUAL_WIDTH } from '../json/parse';
import { scanJson } from '../json/scan';
import { excerptEntry } from './excerpt';

export type CatalogShape = 'linked' | 'inline' | 'services';

/** One way to write a service's items in a catalog. */
export interface Variant {
  /** Its cost against a reader's limit, which counts values as well as bytes. */
  size: number;
  text: () => string;
}

const BRIEF_DESCRIPTION = 100;
/** The catalog, its list and the entry lie around an inline card. */
const MAX_CARD_DEPTH = DEFAULT_LIMITS.documentDepth - 3;

/** A publication never changes, so a catalog is rebuilt by joining text that is already there. */
const cache = new WeakMap<Publication, Partial<Record<CatalogShape, Variant[]>>>();

const WRITERS: Record<CatalogShape, (publication: Publication) => Variant[]> = {
  linked: linkedVariants,
  inline: (publication) => [...variantsOf(publication, 'linked'), inlineVariant(publication)],
  services: recordVariants,
};

/** From the briefest to the fullest. */
export function variantsOf(publication: Publication, shape: CatalogShape): Variant[] {
  const variants = cache.get(publication) ?? {};
  cache.set(publication, variants);
  return (variants[shape] ??= WRITERS[shape](publication));
}

function sizeOf(text: string): number {
  return Math.max(Buffer.byteLength(text), scanJson(text, Infinity).values * BYTES_PER_VALUE) + 1;
}

function variantOf(text: string): Variant {
  return { size: sizeOf(text), text: () => text };
}

/** The service's own entry alone still leads to its AI Card, which contains all the rest. */
function linkedVariants(publication: Publication): Variant[] {
  const entries = publication.entries.map(excerptEntry);
  const brief = entries.map((entry) => ({
    ...without(entry, 'tags', 'capabilities', 'representativeQueries', 'metadata'),
    description: shorten(String(entry.description), BRIEF_DESCRIPTION),
  }));
  const minimal = entries.slice(0, 1).map(({ identifier, displayName, type, url, digest }) => ({
    identifier,
    displayName,
    type,
    url,
    digest,
  }));
  return [minimal, brief, entries].map((variant) => variantOf(variant.map(canonical).join(',')));
}

/** Its text is joined only when it is chosen, so that no second copy of every card is kept. */
function inlineVariant({ entries, cards }: Publication): Variant {
  const byType = new Map<unknown, string | undefined>([
    [MEDIA_TYPES['ai-card'], cards.ai],
    ...HOSTED_PROTOCOLS.map((protocol) => [MEDIA_TYPES[protocol], cards[protocol]] as const),
  ]);
  const pieces = entries.map(excerptEntry).map((entry) => {
    const card = byType.get(entry.type);
    return card && isEmbeddable(card)
      ? [`${canonical(without(entry, 'url')).slice(0, -1)},"data":`, card, '}']
      : [canonical(entry)];
  });
  return {
    size: pieces.flat().reduce((sum, piece) => sum + sizeOf(piece), 0),
    text: () => pieces.map((piece) => piece.join('')).join(','),
  };
}

/** A reader refuses a whole document for one part that is too deep or too wide. */
function isEmbeddable(card: string): boolean {
  // A SKILL.md is no JSON, and its digest is that of its bytes.
  if (!card.startsWith('{')) return false;
  const { tooDeep, widest } = scanJson(card, MAX_CARD_DEPTH);
  return !tooDeep && widest <= USUAL_WIDTH;
}

function recordVariants({ entries }: Publication): Variant[] {
  const records = entries
    .filter(({ type }) => type === MEDIA_TYPES['ai-card'])
    .map(excerptEntry)
    .map(asRecord);
  const minimal = records.map((record) => without(record, 'description', 'tags'));
  return [minimal, records].map((variant) => variantOf(JSON.stringify(variant).slice(1, -1)));
}

function asRecord({
  identifier,
  displayName,
  description,
  tags,
  url,
  updatedAt,
}: JsonObject): JsonObject {
  return compact({ id: identifier, name: displayName, description, tags, cardUrl: url, updatedAt });
}
