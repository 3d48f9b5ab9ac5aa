import { Inject, Injectable } from '@nestjs/common';
import { localNameParser, maySee } from '@waypost/catalog';
import { identifierKey, RESERVED_NAME } from '@waypost/model';
import type { Caller, RouteRequest, ServiceRecord } from '@waypost/model';
import { callerKeyOf } from '../platform/auth/caller-key';
import { CallerQueues } from '../platform/http/caller-queues';
import { found } from '../platform/http/http-error';
import { StoreMirror } from '../platform/store-mirror';
import { Routing } from './routing';
import { ServiceReader } from './service-reader';

/** An exact name ranks first, so it is among the first few hits. */
const HITS_FOR_A_NAME = 3;
/** Each loads a whole service from the store. */
const LOOK_UPS_PER_CALLER = { running: 4, waiting: 512 };

/** Finds the one service that a caller means by an id, an identifier or a name. */
@Injectable()
export class ServiceLookup {
  private readonly lookUps = new CallerQueues(LOOK_UPS_PER_CALLER);

  constructor(
    @Inject(Routing) private readonly routing: Routing,
    @Inject(ServiceReader) private readonly services: ServiceReader,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {}

  /** Undefined for a service that is missing, hidden from the caller or quarantined. */
  async find(reference: string, caller: Caller): Promise<ServiceRecord | undefined> {
    const service = await this.lookUpInTurn(reference, caller);
    return service?.quarantine ? undefined : service;
  }

  /**
   * The request with a service's id in `explain`, as the matcher takes it. A quarantined service
   * counts for those who may see it, since that is why it lost.
   */
  async resolveExplain(request: RouteRequest, caller: Caller): Promise<RouteRequest> {
    if (request.explain === undefined) return request;
    const service = await this.lookUpInTurn(request.explain, caller);
    return { ...request, explain: found(service, 'service to explain').id };
  }

  private async lookUpInTurn(
    reference: string,
    caller: Caller,
  ): Promise<ServiceRecord | undefined> {
    const release = await this.lookUps.enter(callerKeyOf(caller));
    return this.lookUp(reference.trim(), caller).finally(release);
  }

  private async lookUp(reference: string, caller: Caller): Promise<ServiceRecord | undefined> {
    this.routing.checkLength(reference);
    const localName = localNameParser(this.mirror.settings.host.domain)(reference);
    const name = localName?.name ?? reference.toLowerCase();
    if (name === RESERVED_NAME) return undefined;
    const hosted = this.mirror.hosted(name)?.record;
    // A hosted name never resolves to another service, even while it is quarantined or has no such entry.
    if (hosted && maySee(caller, hosted)) {
      const key = identifierKey(reference).toLowerCase().replace('.:', ':');
      const isKnown =
        localName?.form !== 'urn' ||
        [hosted, ...hosted.entries].some(
          ({ identifier }) => String(identifier).toLowerCase() === key,
        );
      return isKnown ? this.services.byId(name, caller) : undefined;
    }
    return (
      (await this.services.byId(reference, caller)) ??
      (await this.byIdentifier(reference, caller)) ??
      (localName || /^urn:/i.test(reference) ? undefined : await this.byName(reference, caller))
    );
  }

  /**
   * The current listing. Catalogs and ARD results also give the identifiers of a service's native
   * cards.
   */
  private async byIdentifier(
    identifier: string,
    caller: Caller,
  ): Promise<ServiceRecord | undefined> {
    const { items, total } = await this.services.summaries(caller, { identifier }, { limit: 1 });
    const [only] = items;
    if (total === 1 && only && only.trust !== 'relisted')
      return this.services.byId(only.id, caller);
    if (total === 0 && !/^urn:/i.test(identifier)) return undefined;
    const { hits } = await this.routing.search(
      {
        ...(total > 0 ? { where: { identifier } } : { filter: { identifier: [identifier] } }),
        listing: { currentOnly: true },
        per: 'service',
        omit: 'details',
        offset: 0,
        limit: 1,
      },
      caller,
    );
    const [hit] = hits;
    // During an upgrade, a matcher of the last release does not know `where`.
    if (!hit || (total > 0 && identifierKey(hit.identifier) !== identifierKey(identifier)))
      return undefined;
    return this.services.byId(hit.serviceId, caller);
  }

  private async byName(name: string, caller: Caller): Promise<ServiceRecord | undefined> {
    const { hits } = await this.routing.search(
      {
        text: name,
        includeNear: true,
        per: 'service',
        omit: 'details',
        offset: 0,
        limit: HITS_FOR_A_NAME,
      },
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
