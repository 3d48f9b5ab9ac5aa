import { isShadowed, latestFirst, maySee, rankListings } from '@waypost/catalog';
import type { Caller } from '@waypost/model';
import type { IndexedService } from './indexed-service';
import type { TextIndex } from './text-index';

/**
 * The index as one caller sees it. Ranking takes its statistics from here alone, so a service
 * that the caller may not see does not even move a score.
 */
export interface View {
  /** The caller's. An admin sees everything, whatever its teams, and has none here. */
  teams: string[];
  /** In identifier order, without relisted, quarantined and skipped ones. */
  services: IndexedService[];
  /** The document in `serviceDocs` of each, to scan without visiting them. */
  serviceDocs: number[];
  /** By document in `serviceDocs`: 1 for those of `services`. */
  includes: Uint8Array;
  /** For a service that is not current, all versions of its identifier, the latest first. */
  superseded: Map<IndexedService, IndexedService[]>;
  /** By document in `serviceDocs`: 1 for those of `superseded`. */
  isSuperseded: Uint8Array;
  /** The places in `services` of the hosted ones. */
  hosted: number[];
  wholeLength: number;
  passageLength: number;
  passageCount: number;
}

export function compareText(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

/** Versions are in order too, which leaves a view little to sort. */
export function inIdentifierOrder(a: IndexedService, b: IndexedService): number {
  return (
    compareText(a.key, b.key) ||
    latestFirst(a.record, b.record) ||
    compareText(a.record.id, b.record.id)
  );
}

function versionsOf(listings: IndexedService[]): IndexedService[] {
  if (listings.length === 1) return listings;
  const services = new Map(listings.map((service) => [service.record, service]));
  return rankListings([...services.keys()]).versions.map((record) => services.get(record)!);
}

/** Takes services in identifier order. */
export function viewOf(text: TextIndex, ordered: IndexedService[], caller: Caller): View {
  const view: View = {
    teams: caller.role === 'admin' ? [] : caller.teams,
    services: [],
    serviceDocs: [],
    includes: new Uint8Array(text.serviceDocs.count),
    superseded: new Map(),
    isSuperseded: new Uint8Array(text.serviceDocs.count),
    hosted: [],
    wholeLength: 0,
    passageLength: 0,
    passageCount: 0,
  };
  const hostedNames = new Set<string>();
  const isHosted = (name: string): boolean => hostedNames.has(name);
  const visible = ordered
    .filter(({ record }) => {
      if (!maySee(caller, record)) return false;
      if (record.hosted) hostedNames.add(record.id);
      return true;
    })
    .filter(
      ({ localName, record }) => !localName || !isShadowed(localName, record.trust, isHosted),
    );

  for (let start = 0, end = 0; start < visible.length; start = end) {
    while (visible[end]?.key === visible[start]?.key) end++;
    const versions = versionsOf(visible.slice(start, end));
    for (const service of versions) {
      const { record } = service;
      if (record.quarantine || record.trust === 'relisted' || service.skipped) continue;
      if (service !== versions[0]) {
        view.superseded.set(service, versions);
        view.isSuperseded[service.whole] = 1;
      }
      if (record.hosted) view.hosted.push(view.services.length);
      view.services.push(service);
      view.serviceDocs.push(service.whole);
      view.includes[service.whole] = 1;
      view.wholeLength += text.serviceDocs.lengths[service.whole]!;
      view.passageLength += service.passageLength;
      view.passageCount += service.passages.length;
    }
  }
  return view;
}
