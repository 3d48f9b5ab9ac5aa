import type { ServiceRecord, Trust } from '@waypost/model';
import { trustRank } from '@waypost/model';
import semver from 'semver';

export interface ListingOrigin {
  id: string;
  sourceId: string;
  hosted: boolean;
  trust: Trust;
  createdAt: string;
}

/**
 * The source that wins an identifier: hosted, then signed, then domain, then the oldest. Pass every
 * listing of it that the caller may see; those of other sources are `relisted`.
 */
export function winningSource(listings: readonly ListingOrigin[]): string | undefined {
  let best = listings[0];
  for (const listing of listings) {
    if (best && listing !== best && precedence(listing, best) < 0) best = listing;
  }
  return best?.sourceId;
}

function precedence(a: ListingOrigin, b: ListingOrigin): number {
  return (
    Number(b.hosted) - Number(a.hosted) ||
    trustRank(b.trust) - trustRank(a.trust) ||
    (a.createdAt === b.createdAt ? 0 : Date.parse(a.createdAt) - Date.parse(b.createdAt)) ||
    (a.id < b.id ? -1 : 1)
  );
}

type Versioned = Pick<ServiceRecord, 'version' | 'updatedAt' | 'isLatest'>;

/** What decides among the listings of one identifier. */
export type RankableListing = ListingOrigin & Versioned & { quarantine?: unknown };

export interface RankedListings<T> {
  /** The listings of the winning source, the latest first. Others are `relisted`. */
  versions: T[];
  /** Absent while the latest is quarantined: neither an older version nor a copy takes its place. */
  current?: T;
}

/** SemVer's own limit. */
const MAX_VERSION_LENGTH = 256;
const BEFORE_ALL = new semver.SemVer('0.0.0-0');
const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

/** Parsing costs far more than comparing, and a sort compares each listing many times. */
const parsedVersions = new WeakMap<Versioned, semver.SemVer>();

function textOf({ version = '' }: Versioned): string {
  return version.slice(0, MAX_VERSION_LENGTH);
}

function parsed(listing: Versioned): semver.SemVer {
  let version = parsedVersions.get(listing);
  if (!version) {
    const coerced = semver.coerce(textOf(listing), { includePrerelease: true, loose: true });
    version = coerced ?? BEFORE_ALL;
    parsedVersions.set(listing, version);
  }
  return version;
}

function timeOf({ updatedAt }: Versioned): number {
  return (updatedAt && Date.parse(updatedAt)) || 0;
}

function markOf({ isLatest }: Versioned): number {
  return isLatest === undefined ? 0 : isLatest ? 1 : -1;
}

/** The earlier first: by SemVer, then by the publisher's date, then as text. */
export function compareVersions(a: Versioned, b: Versioned): number {
  return (
    parsed(a).compare(parsed(b)) ||
    timeOf(a) - timeOf(b) ||
    NATURAL_ORDER.compare(textOf(a), textOf(b))
  );
}

/** The source's `isLatest` flag outranks the version numbers. */
export function latestFirst(a: Versioned, b: Versioned): number {
  return (
    markOf(b) - markOf(a) ||
    // A crawl that asks only for what changed can leave an outdated flag beside the new one.
    (a.isLatest ? timeOf(b) - timeOf(a) : 0) ||
    compareVersions(b, a)
  );
}

/**
 * Which listing of an identifier is current. Pass those that the caller may see, quarantined ones
 * included, and none that `isShadowed`.
 */
export function rankListings<T extends RankableListing>(listings: readonly T[]): RankedListings<T> {
  const winner = winningSource(listings);
  const versions = listings
    .filter(({ sourceId }) => sourceId === winner)
    .sort((a, b) => latestFirst(a, b) || (a.id < b.id ? -1 : 1));
  return { versions, current: versions[0]?.quarantine ? undefined : versions[0] };
}
