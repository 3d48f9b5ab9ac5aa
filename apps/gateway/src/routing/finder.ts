import type {
  Decision,
  RouteRequest,
  SearchRequest,
  SearchResult,
  ServiceRecord,
} from '@waypost/model';
import type { Refusal } from '../platform/http/refusal';

/** What a door can ask on behalf of one caller. Each answer holds only what that caller may see. */
export interface Finder {
  route(request: RouteRequest): Promise<Decision>;
  search(request: SearchRequest): Promise<SearchResult>;
  /** By id, identifier or name. */
  service(reference: string): Promise<ServiceRecord | undefined>;
  /** What the caller may be told of an error, for a protocol that reports errors in its answer. */
  refusalFor(error: unknown): Refusal;
}
