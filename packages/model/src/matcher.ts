import { z } from 'zod';
import type { Caller } from './access';
import type { Gap } from './api/gaps';
import type { ServiceQuery } from './api/services';
import type { Decision, RouteRequest } from './decision';
import type { JsonObject } from './json';
import type { ServiceRecord } from './service-record';

export const rankingSchema = z.enum(['lexical', 'loading', 'hybrid']);
export type Ranking = z.infer<typeof rankingSchema>;

export const LIST_ORDER_FIELDS = [
  'identifier',
  'displayName',
  'type',
  'createdAt',
  'updatedAt',
] as const;

/** What ARD's list operation asks beyond a filter. */
export interface ListOptions {
  /** Part of the entry's display name, in any letter case. */
  displayName?: string;
  /** Compared with when Waypost first stored the service. */
  createdAfter?: string;
  /** Compared with the entry's `updatedAt`, or else with when the service last changed here. */
  updatedAfter?: string;
  /** Ties, and everything without it, go in identifier order. */
  orderBy?: { field: (typeof LIST_ORDER_FIELDS)[number]; descending: boolean }[];
  /** Every version of an identifier, and not only its latest. */
  allVersions?: boolean;
  /** Only the current version, even when an older one would pass a filter that it fails. */
  currentOnly?: boolean;
}

/** The filters of the list of services. */
export type ServiceConditions = Omit<ServiceQuery, 'q' | 'current' | 'facets' | 'limit' | 'cursor'>;

/** Finds services whether or not they can be routed to. Relisted and quarantined ones are left out. */
export interface SearchRequest {
  /** Without text everything matches, in identifier order. */
  text?: string;
  /** Also return what scores below the relevance cutoff, as a search box needs. */
  includeNear?: boolean;
  /** ARD's filter: values by path into a catalog entry. Any value of each path must match. */
  filter?: Record<string, string[]>;
  /** The JSON-LD context that expands prefixed paths. */
  context?: unknown;
  listing?: ListOptions;
  where?: ServiceConditions;
  /** With `per: 'service'`, ids to place between the relevant hits and the near ones. One that is no hit has the score 0. */
  named?: string[];
  /** What a hit leaves out: its `entry`, or that and its reasons. */
  omit?: 'entry' | 'details';
  /** One hit for each service (its first entry that passes the filter), or for each entry. */
  per: 'service' | 'entry';
  /** Counted over every matching entry, not over the page. */
  facets?: { field: string; limit: number; minCount: number }[];
  /** Also give the ids of this many of the best services, whichever page is asked for. */
  bestIds?: number;
  offset: number;
  limit: number;
}

export interface SearchHit {
  serviceId: string;
  identifier: string;
  /** Absent when no catalog entry can describe the service. */
  entry?: JsonObject;
  /** The capability that matched best. */
  capability?: string;
  /** From 0 to 1, on the scale of a candidate's score. */
  score: number;
  /** Whether it is at or above the relevance cutoff. */
  relevant: boolean;
  why: string[];
}

export interface SearchResult {
  /** Fewer than `limit` when more would pass `MAX_ANSWER_BYTES`. */
  hits: SearchHit[];
  total: number;
  /** Absent unless asked for, and from the matcher of an earlier release. */
  bestIds?: string[];
  facets: Record<string, { buckets: { value: string; count: number }[]; otherCount: number }>;
}

export interface RehearsedRequest extends RouteRequest {
  /** It is routed for this caller, whom `access.call` binds. Keep one caller's requests together. */
  askedBy?: Caller;
}

/** Changes to try routing against, without making them. */
export interface RehearsalRequest {
  requests: RehearsedRequest[];
  upsert: ServiceRecord[];
  /** By id. */
  remove: string[];
  /** These stand in for the indexed ones before the changes. */
  baseline?: ServiceRecord[];
  /** After this long, the requests that are left get no answer. */
  withinMs?: number;
}

/** One request's decision as things are, and as they would be. Each has its first candidate alone. */
export interface Rehearsed {
  before: Decision;
  after: Decision;
}

export const MAX_GROUPED_NEEDS = 500;

export interface NeedGroups {
  /** `members` are places in the list of needs, in its order. */
  groups: { members: number[]; nearest?: Gap['nearest'] }[];
  /** How many of the needs, from the first, there was time for. */
  examined: number;
}

/** An interface of a hosted service whose calls keep failing. */
export interface FailingInterface {
  serviceId: string;
  protocol: string;
}

/** A request, with what the gateway knows of this caller's calls. */
export interface RouteQuestion extends RouteRequest {
  /** These go behind their fallbacks. */
  failing?: FailingInterface[];
}

/** How a gateway asks, whether the matcher is in its process or behind the `match` queue. */
export interface Matcher {
  route(request: RouteQuestion, caller: Caller): Promise<Decision>;
  search(request: SearchRequest, caller: Caller): Promise<SearchResult>;
  /** Has no effect on what other callers get. */
  rehearse(request: RehearsalRequest, caller: Caller): Promise<Rehearsed[]>;
  /** Groups by meaning the needs that, for this caller, are not taught and have no sure match. */
  groupNeeds(needs: string[], caller: Caller): Promise<NeedGroups>;
}

/** No matcher answered in time, or it has too much to do. */
export class MatcherUnavailableError extends Error {
  override readonly name = 'MatcherUnavailableError';
}
