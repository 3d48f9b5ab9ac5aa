import { maySee, winningSource } from '@waypost/model';
import type { Caller, ServiceRecord } from '@waypost/model';
import semver from 'semver';
import type { IndexedService, TextIndex } from './text-index';

/**
 * The index as one caller sees it. Ranking takes its statistics from here alone, so a service
 * that the caller may not see does not even move a score.
 */
export interface View {
  /** In identifier order, without relisted and quarantined ones. */
  services: IndexedService[];
  /** The document in `wholes` of each, to scan without visiting them. */
  wholes: number[];
  /** By document in `wholes`: 1 for those of `services`. */
  includes: Uint8Array;
  /** For a service that is not its identifier's latest version, the later ones. */
  newer: Map<IndexedService, IndexedService[]>;
  wholeLength: number;
  passageLength: number;
  passageCount: number;
}

export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function inIdentifierOrder(a: IndexedService, b: IndexedService): number {
  return compareText(a.key, b.key) || compareText(a.record.id, b.record.id);
}

function latestFirst(a: ServiceRecord, b: ServiceRecord): number {
  const parsed = ({ version }: ServiceRecord): semver.SemVer | string =>
    semver.coerce(version, { includePrerelease: true, loose: true }) ?? '0.0.0-0';
  return (
    semver.rcompare(parsed(a), parsed(b), { loose: true }) ||
    Date.parse(b.updatedAt ?? '') - Date.parse(a.updatedAt ?? '') ||
    (b.version ?? '').localeCompare(a.version ?? '', 'en', { numeric: true })
  );
}

/** The winning source's versions of one identifier, the latest first. */
function versionsOf(listings: IndexedService[]): IndexedService[] {
  if (listings.length === 1) return listings;
  const winner = winningSource(listings.map(({ record }) => record));
  return listings
    .filter(({ record }) => record.sourceId === winner)
    .sort((a, b) => latestFirst(a.record, b.record));
}

/** Takes services in identifier order. */
export function viewOf(text: TextIndex, ordered: IndexedService[], caller: Caller): View {
  const view: View = {
    services: [],
    wholes: [],
    includes: new Uint8Array(text.wholes.lengths.length),
    newer: new Map(),
    wholeLength: 0,
    passageLength: 0,
    passageCount: 0,
  };
  const visible = ordered.filter(({ record }) => maySee(caller, record));
  for (let start = 0, end = 0; start < visible.length; start = end) {
    while (visible[end]?.key === visible[start]?.key) end++;
    // A quarantined listing still holds its place: neither a copy nor an old version takes over.
    const versions = versionsOf(visible.slice(start, end));
    for (const [at, service] of versions.entries()) {
      if (service.record.quarantine || service.record.trust === 'relisted') continue;
      if (at > 0) view.newer.set(service, versions.slice(0, at));
      view.services.push(service);
      view.wholes.push(service.whole);
      view.includes[service.whole] = 1;
      view.wholeLength += text.wholes.lengths[service.whole]!;
      view.passageLength += service.passageLength;
      view.passageCount += service.passages.length;
    }
  }
  return view;
}
