import { Inject, Injectable } from '@nestjs/common';
import type { Caller, ServiceRecord } from '@waypost/model';
import { ServiceFinder } from '../api/services/service-finder';
import { Backends } from '../core/backends';
import { refusalFor } from '../http/refusal.filter';
import { Routing } from '../routing/routing';
import type { Finder } from './finder';

/** An exact name ranks first, so a few hits hold it. */
const HITS_FOR_A_NAME = 3;

@Injectable()
export class Finders {
  constructor(
    @Inject(Routing) private readonly routing: Routing,
    @Inject(ServiceFinder) private readonly services: ServiceFinder,
    @Inject(Backends) private readonly backends: Backends,
  ) {}

  for(caller: Caller): Finder {
    return {
      route: (request) => this.routing.route(request, caller),
      search: (request) => this.routing.search(request, caller),
      service: async (reference) => {
        const service = await this.lookUp(reference.trim(), caller);
        return service?.quarantine ? undefined : service;
      },
      refusalFor: (error) => refusalFor(error, this.backends.logger),
    };
  }

  private async lookUp(reference: string, caller: Caller): Promise<ServiceRecord | undefined> {
    this.routing.checkLength(reference);
    return (
      (await this.services.byId(reference, caller)) ??
      (await this.services.byIdentifier(reference, caller)) ??
      (await this.byEntry(reference, caller)) ??
      (await this.byName(reference, caller))
    );
  }

  /** Catalogs and ARD results also give the identifiers of a service's native cards. */
  private async byEntry(identifier: string, caller: Caller): Promise<ServiceRecord | undefined> {
    if (!/^urn:/i.test(identifier)) return undefined;
    const { hits } = await this.routing.search(
      { filter: { identifier: [identifier] }, per: 'service', offset: 0, limit: 1 },
      caller,
    );
    return hits[0] && this.services.byId(hits[0].serviceId, caller);
  }

  private async byName(name: string, caller: Caller): Promise<ServiceRecord | undefined> {
    const { hits } = await this.routing.search(
      { text: name, includeNear: true, per: 'service', offset: 0, limit: HITS_FOR_A_NAME },
      caller,
    );
    const isName = (given?: string): boolean => given?.toLowerCase() === name.toLowerCase();
    for (const { serviceId } of hits) {
      const service = await this.services.byId(serviceId, caller);
      if (service && [service.name, service.title].some(isName)) return service;
    }
    return undefined;
  }
}
