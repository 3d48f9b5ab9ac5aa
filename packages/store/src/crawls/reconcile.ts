import { identifierKey, isMassRemoval, sameJson } from '@waypost/model';
import type { Evidence, Visibility } from '@waypost/model';
import { derivedId } from '../schema/sql';
import type { Row } from '../schema/tables';
import type { Content } from '../services/content';
import type { Placed } from '../services/service-rows';
import { pair, versionKey } from './pair';

export const KNOWN = [
  'id',
  'identifier_key',
  'version',
  'digest',
  'via',
  'partial',
  'stale_since',
  'held',
  'hold_unconfirmed',
  'pinned_revision',
  'quarantine',
  'visibility',
] as const;
export type Known = Pick<Row<'services'>, (typeof KNOWN)[number]>;

/** What a good crawl does to its source's services. One that is as it was appears nowhere. */
export interface Reconciled {
  add: Placed[];
  update: Placed[];
  /** Listed with the same content, but marked as stale or held, or now found another way. */
  confirm: Placed[];
  /** Now as this crawl read them, and not yet as visible as their source. */
  reveal: string[];
  /** Not confirmed, and not shown to be gone. */
  keep: string[];
  hold: string[];
  /** Held before, and this crawl could not tell whether they have returned. */
  holdUnconfirmed: string[];
  remove: string[];
}

interface Crawled {
  sourceId: string;
  contents: Content[];
  evidence: Omit<Evidence, 'listings'>;
  /** How many services the source had when its present hold began. */
  holdTotal: number | null;
  visibility: Visibility;
}

export function reconcile(
  known: Known[],
  { sourceId, contents, evidence, holdTotal, visibility }: Crawled,
): Reconciled {
  const result: Reconciled = {
    add: [],
    update: [],
    confirm: [],
    reveal: [],
    keep: [],
    hold: [],
    holdUnconfirmed: [],
    remove: [],
  };
  const fateOf = fates(evidence, known);
  // A catalog that was read and now lists another version has replaced it, whatever an unread one holds.
  const inOwnCatalog = fates({ ...evidence, unreadCatalogs: [] }, known);
  const { pairs, unlisted } = pair(known, contents, (row) => inOwnCatalog(row) === 'gone');
  const taken = new Set(known.map(({ id }) => id));

  for (const { row, content } of pairs) {
    if (!row) {
      result.add.push({ id: freeId(sourceId, content, taken), content });
    } else if (content.listing.partial && !row.partial) {
      result.keep.push(row.id);
    } else {
      const follows = row.pinned_revision === null;
      if (follows && content.digest !== row.digest) result.update.push({ id: row.id, content });
      else if (needsConfirming(row, content)) result.confirm.push({ id: row.id, content });
      if (follows && row.visibility !== visibility) result.reveal.push(row.id);
    }
  }

  const listed = new Set(contents.map((content) => content.identifierKey));
  const gone: string[] = [];
  for (const row of unlisted) {
    const fate = fateOf(row);
    // Dropping old versions of a service that stays is no sign of an accident.
    if (fate === 'gone') (listed.has(row.identifier_key) ? result.remove : gone).push(row.id);
    else if (row.held && row.pinned_revision === null)
      (fate === 'unproven' || row.hold_unconfirmed ? result.holdUnconfirmed : result.hold).push(
        row.id,
      );
    else if (fate === 'unproven') result.keep.push(row.id);
  }
  // Services added during a hold do not water it down.
  const missing = gone.length + result.hold.length + result.holdUnconfirmed.length;
  if (isMassRemoval(missing, holdTotal ?? known.length))
    return { ...result, hold: [...result.hold, ...gone] };
  return { ...result, remove: [...result.remove, ...gone] };
}

type Fate = 'gone' | 'unproven' | 'not-asked';

/** What the absence of a known service proves. */
function fates(evidence: Crawled['evidence'], known: Known[]): (row: Known) => Fate {
  const unreadUrls = new Set(evidence.unreadUrls);
  const unreadKeys = new Set(evidence.unreadIdentifiers.map(identifierKey));
  const withdrawn = new Set(
    evidence.withdrawn.map(({ identifier, version }) =>
      versionKey(identifierKey(identifier), version),
    ),
  );
  // Any service may have moved into a catalog that has not been read yet.
  const newCatalogs = new Set(evidence.unreadCatalogs);
  for (const { via } of known) for (const url of via) newCatalogs.delete(url);
  const complete = evidence.complete && newCatalogs.size === 0;

  return (row) => {
    const key = row.identifier_key;
    if (row.pinned_revision !== null) return 'unproven';
    if (withdrawn.has(versionKey(key, row.version)) || withdrawn.has(versionKey(key)))
      return 'gone';
    if (unreadKeys.has(key) || row.via.some((url) => unreadUrls.has(url))) return 'unproven';
    if (complete) return 'gone';
    if (row.held) return evidence.changesOnly ? 'not-asked' : 'unproven';
    return evidence.registry ? 'not-asked' : 'unproven';
  };
}

function needsConfirming(row: Known, { listing }: Content): boolean {
  return (
    row.held ||
    row.stale_since !== null ||
    row.partial !== listing.partial ||
    !sameJson(row.via, listing.via)
  );
}

function freeId(sourceId: string, content: Content, taken: Set<string>): string {
  let id = derivedId('svc', sourceId, content.identifierKey);
  while (taken.has(id)) id = derivedId('svc', id, content.listing.service.version);
  taken.add(id);
  return id;
}
