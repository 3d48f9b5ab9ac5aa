import type { JsonObject, Publication } from '@waypost/model';
import { MEDIA_TYPES } from '../conventions';
import { canonical, compact, shorten, without } from '../json/objects';
import { BYTES_PER_VALUE, DEFAULT_LIMITS, USUAL_WIDTH } from '../json/parse';
import { scanJson } from '../json/scan';
import { excerptEntry } from './excerpt';

export type CatalogShape = 'linked' | 'inline' | 'services';

/** One way to write a service's items in a catalog. */
export interface Form {
  /** What it takes of a reader's limit, which counts values as well as bytes. */
  size: number;
  text: () => string;
}

const BRIEF_DESCRIPTION = 100;
/** The catalog, its list and the entry lie around an inline card. */
const MAX_CARD_DEPTH = DEFAULT_LIMITS.documentDepth - 3;

/** A publication never changes, so a catalog is rebuilt by joining text that is already there. */
const known = new WeakMap<Publication, Partial<Record<CatalogShape, Form[]>>>();

const WRITERS: Record<CatalogShape, (publication: Publication) => Form[]> = {
  linked: linkedForms,
  inline: (publication) => [...formsOf(publication, 'linked'), inlineForm(publication)],
  services: recordForms,
};

/** From the briefest to the fullest. */
export function formsOf(publication: Publication, shape: CatalogShape): Form[] {
  const forms = known.get(publication) ?? {};
  known.set(publication, forms);
  return (forms[shape] ??= WRITERS[shape](publication));
}

function sizeOf(text: string): number {
  return Math.max(Buffer.byteLength(text), scanJson(text, Infinity).values * BYTES_PER_VALUE) + 1;
}

function formOf(text: string): Form {
  return { size: sizeOf(text), text: () => text };
}

/** The service's own entry alone still leads to its AI Card, which holds all the rest. */
function linkedForms(publication: Publication): Form[] {
  const entries = publication.entries.map(excerptEntry);
  const brief = entries.map((entry) => ({
    ...without(entry, 'tags', 'capabilities', 'representativeQueries', 'metadata'),
    description: shorten(String(entry.description), BRIEF_DESCRIPTION),
  }));
  const least = entries.slice(0, 1).map(({ identifier, displayName, type, url, digest }) => ({
    identifier,
    displayName,
    type,
    url,
    digest,
  }));
  return [least, brief, entries].map((form) => formOf(form.map(canonical).join(',')));
}

/** Its text is joined only when it is chosen, so that no second copy of every card is kept. */
function inlineForm({ entries, cards }: Publication): Form {
  const byType = new Map<unknown, string | undefined>([
    [MEDIA_TYPES['ai-card'], cards.ai],
    [MEDIA_TYPES.a2a, cards.a2a],
    [MEDIA_TYPES.mcp, cards.mcp],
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
  const { tooDeep, widest } = scanJson(card, MAX_CARD_DEPTH);
  return !tooDeep && widest <= USUAL_WIDTH;
}

function recordForms({ entries }: Publication): Form[] {
  const records = entries
    .filter(({ type }) => type === MEDIA_TYPES['ai-card'])
    .map(excerptEntry)
    .map(asRecord);
  const least = records.map((record) => without(record, 'description', 'tags'));
  return [least, records].map((form) => formOf(JSON.stringify(form).slice(1, -1)));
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
