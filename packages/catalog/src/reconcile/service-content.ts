import type { Listing, Visibility } from '@waypost/model';

export interface ServiceFacets {
  protocol: string[];
  tag: string[];
  maturity: string[];
  /** Every hostname that it claims, was read from or is called at. Blocks match these. */
  domain: string[];
}

/** A listing, with the values that are derived from it for storing. */
export interface ServiceContent {
  listing: Listing;
  identifierKey: string;
  json: string;
  /** The size of `json` in UTF-8. */
  bytes: number;
  digest: string;
  facets: ServiceFacets;
}

export interface IdentifiedContent {
  id: string;
  content: ServiceContent;
}

/** What reconciling needs to know of a service that is in the store. */
export interface StoredService {
  id: string;
  identifierKey: string;
  version: string | null;
  digest: string;
  via: string[];
  partial: boolean;
  /** A crawl has failed to confirm it. */
  stale: boolean;
  /** No longer listed, and kept by its source's hold. */
  held: boolean;
  /** While held: the last crawl could not tell whether it is listed again. */
  holdUnconfirmed: boolean;
  pinned: boolean;
  visibility: Visibility;
}
