import { Inject, Injectable } from '@nestjs/common';
import type {
  Caller,
  Decision,
  RouteRequest,
  SearchRequest,
  SearchResult,
  ServiceRecord,
} from '@waypost/model';
import type { Logger } from '@waypost/runtime';
import type { HttpError } from '../platform/http/http-error';
import { toHttpError } from '../platform/http/http-error.filter';
import { LOGGER } from '../platform/injection-tokens';
import { Routing } from '../routing/routing';
import { ServiceLookup } from '../routing/service-lookup';

/** What a door can ask on behalf of one caller. Each answer contains only what that caller may see. */
export interface DoorQueries {
  route(request: RouteRequest): Promise<Decision>;
  search(request: SearchRequest): Promise<SearchResult>;
  /** By id, identifier or name. */
  service(reference: string): Promise<ServiceRecord | undefined>;
  /** What the caller may be told of an error, for a protocol that reports errors in its answer. */
  toHttpError(error: unknown): HttpError;
}

@Injectable()
export class DoorQueriesFactory {
  constructor(
    @Inject(Routing) private readonly routing: Routing,
    @Inject(ServiceLookup) private readonly lookup: ServiceLookup,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  for(caller: Caller): DoorQueries {
    return {
      route: async (request) =>
        this.routing.route(await this.lookup.resolveExplain(request, caller), caller),
      search: (request) => this.routing.search(request, caller),
      service: (reference) => this.lookup.find(reference, caller),
      toHttpError: (error) => toHttpError(error, this.logger),
    };
  }
}
