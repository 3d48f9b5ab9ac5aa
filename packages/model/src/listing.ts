import type { Service } from './service';
import type { OwnTrust } from './trust';

/** A service as one crawl of an external source found it. */
export interface Listing {
  service: Service;
  trust: OwnTrust;
  /** Every address that it was read through: catalogs, cards and live servers. */
  via: string[];
  /** One of those could not be read this time, so this must not replace a whole reading. */
  partial: boolean;
}

/** What a good crawl of an external source proves. */
export interface Evidence {
  /** At most one for each identifier and version. */
  listings: Listing[];
  /** Addresses that could not be read. A known service that came through one of them stays. */
  unreadUrls: string[];
  /** Identifiers of entries that are listed but too faulty to read. Their known services stay. */
  unreadIdentifiers: string[];
  /**
   * False when absence proves nothing: a limit ended the crawl early, or a registry was asked
   * only for what changed. Then only `withdrawn` is removed.
   */
  complete: boolean;
  /** Set when a registry was asked only for what changed, and all of its answer was read. */
  changesOnly?: boolean;
  /** Those of `unreadUrls` that are nested catalogs, which may list anything once they can be read. */
  unreadCatalogs?: string[];
  /** What the source itself marks as deleted. */
  withdrawn: { identifier: string; version?: string }[];
  /** Whether the source is an MCP registry, which is searchable only unless it says otherwise. */
  registry: boolean;
}
