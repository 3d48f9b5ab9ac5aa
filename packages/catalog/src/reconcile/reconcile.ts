import { identifierKey, sameJson } from '@waypost/model';
import type { Evidence, Visibility } from '@waypost/model';
import { isMassRemoval } from './mass-removal';
import { pair, versionKey } from './pair';
import type { IdentifiedContent, ServiceContent, StoredService } from './service-content';

/** What a good crawl does to its source's services. An unchanged service is in none of the lists. */
export interface Reconciled {
  add: IdentifiedContent[];
  update: IdentifiedContent[];
  /** Listed with the same content, but marked as stale or held, or now found another way. */
  confirm: IdentifiedContent[];
  /** Read afresh by this crawl, so they may now take their source's wider visibility. */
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
  /** Makes a service id. The same parts must give the same id. */
  deriveId: (...parts: unknown[]) => string;
  contents: ServiceContent[];
  evidence: Omit<Evidence, 'listings'>;
  /** How many services the source had when its present hold began. */
  holdTotal: number | null;
  visibility: Visibility;
}

export function reconcile(known: StoredService[], crawled: Crawled): Reconciled {
  const { contents, evidence, holdTotal, visibility } = crawled;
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
  const absenceOf = absenceClassifier(evidence, known);
  // A catalog that was read and now lists another version has replaced it, whatever an unread one holds.
  const inOwnCatalog = absenceClassifier({ ...evidence, unreadCatalogs: [] }, known);
  const { pairs, unlisted } = pair(known, contents, (stored) => inOwnCatalog(stored) === 'gone');
  const taken = new Set(known.map(({ id }) => id));

  for (const { stored, content } of pairs) {
    if (!stored) {
      result.add.push({ id: freeId(crawled, content, taken), content });
    } else if (content.listing.partial && !stored.partial) {
      result.keep.push(stored.id);
    } else {
      const followsSource = !stored.pinned;
      if (followsSource && content.digest !== stored.digest)
        result.update.push({ id: stored.id, content });
      else if (needsConfirming(stored, content)) result.confirm.push({ id: stored.id, content });
      if (followsSource && stored.visibility !== visibility) result.reveal.push(stored.id);
    }
  }

  const listed = new Set(contents.map((content) => content.identifierKey));
  const gone: string[] = [];
  for (const stored of unlisted) {
    const absence = absenceOf(stored);
    // Dropping old versions of a service that stays is no sign of an accident.
    if (absence === 'gone')
      (listed.has(stored.identifierKey) ? result.remove : gone).push(stored.id);
    else if (stored.held && !stored.pinned)
      (absence === 'unproven' || stored.holdUnconfirmed
        ? result.holdUnconfirmed
        : result.hold
      ).push(stored.id);
    else if (absence === 'unproven') result.keep.push(stored.id);
  }
  // Compare with the count at the start of the hold, so that later additions cannot end it.
  const missing = gone.length + result.hold.length + result.holdUnconfirmed.length;
  if (isMassRemoval(missing, holdTotal ?? known.length))
    return { ...result, hold: [...result.hold, ...gone] };
  return { ...result, remove: [...result.remove, ...gone] };
}

/** `unproven`: it may be in a part that could not be read. `not-asked`: the crawl did not cover it. */
type Absence = 'gone' | 'unproven' | 'not-asked';

/** What it proves when a stored service is missing from this crawl. */
function absenceClassifier(
  evidence: Crawled['evidence'],
  known: StoredService[],
): (stored: StoredService) => Absence {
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

  return (stored) => {
    const key = stored.identifierKey;
    if (stored.pinned) return 'unproven';
    if (withdrawn.has(versionKey(key, stored.version)) || withdrawn.has(versionKey(key)))
      return 'gone';
    if (unreadKeys.has(key) || stored.via.some((url) => unreadUrls.has(url))) return 'unproven';
    if (complete) return 'gone';
    if (stored.held) return evidence.changesOnly ? 'not-asked' : 'unproven';
    return evidence.registry ? 'not-asked' : 'unproven';
  };
}

function needsConfirming(stored: StoredService, { listing }: ServiceContent): boolean {
  return (
    stored.held ||
    stored.stale ||
    stored.partial !== listing.partial ||
    !sameJson(stored.via, listing.via)
  );
}

function freeId(
  { sourceId, deriveId }: Crawled,
  content: ServiceContent,
  taken: Set<string>,
): string {
  let id = deriveId(sourceId, content.identifierKey);
  while (taken.has(id)) id = deriveId(id, content.listing.service.version);
  taken.add(id);
  return id;
}
