import { setImmediate as nextTurn } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { liveProtocols, sameJson } from '@waypost/model';
import type {
  Caller,
  Decision,
  Plan,
  RouteRequest,
  ServiceDeclaration,
  ServiceRecord,
} from '@waypost/model';
import type { RequestRule } from '@waypost/outbound';
import { DeclarationsRepository, externalSourceId, ServicesRepository } from '@waypost/store';
import pMap from 'p-map';
import { HttpError } from '../../platform/http/http-error';
import { StoreMirror } from '../../platform/store-mirror';
import { Routing } from '../../routing/routing';
import { addressesOf } from '../address-check';
import { Previews } from '../checks/previews';
import type { Proposal } from './proposals';

const MAX_LIVE_READS = 1000;
const CONCURRENT_READS = 8;

type Reroute = Plan['reroutes'][number];

/**
 * Finds the needs that a plan would send elsewhere. It counts changed hosted services and removed
 * sources; what a new source lists is not known until it is crawled.
 */
@Injectable()
export class RoutingSimulator {
  constructor(
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(ServicesRepository) private readonly services: ServicesRepository,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Previews) private readonly previews: Previews,
    @Inject(Routing) private readonly routing: Routing,
  ) {}

  async reroutes(caller: Caller, proposal: Proposal, requests: RouteRequest[]): Promise<Reroute[]> {
    if (requests.length === 0) return [];
    for (const request of requests) this.routing.checkRoute(request);
    const changes = {
      upsert: await this.declared(caller, proposal),
      remove: await this.removedIds(proposal),
    };
    const outcomes = await this.routing.simulate({ requests, ...changes }, caller);
    return outcomes
      .map(({ before, after }, index) => ({
        need: requests[index]?.need ?? '',
        before: destination(before),
        after: destination(after),
      }))
      .filter(({ before, after }) => !sameJson(before, after));
  }

  private async declared(caller: Caller, { plan, desired }: Proposal): Promise<ServiceRecord[]> {
    const touched = new Set(
      plan.steps
        .filter(({ subject, action }) => subject === 'service' && action !== 'remove')
        .map(({ name }) => name),
    );
    const declarations = desired.services
      .map(({ declaration }) => declaration)
      .filter(({ name }) => touched.delete(name));
    const live = declarations.filter((declaration) => liveProtocols(declaration).length > 0);
    if (caller.role !== 'admin' && live.length > MAX_LIVE_READS) {
      throw new HttpError(
        400,
        'over-limit',
        `Testing needs would read ${live.length} changed services live, and the limit is ${MAX_LIVE_READS}. Plan fewer changes, or leave the needs out.`,
      );
    }
    const rule = await this.declarations.previewRule(caller);
    const records = await pMap(
      declarations,
      async (declaration) => {
        // A service that needs no live read is composed synchronously, so many would block the thread.
        await nextTurn();
        return this.recordOf(declaration, rule);
      },
      { concurrency: CONCURRENT_READS },
    );
    return records.filter((record) => record !== undefined);
  }

  /** Nothing for a service that cannot be read: it would keep its last good state. */
  private async recordOf(
    declaration: ServiceDeclaration,
    rule: RequestRule,
  ): Promise<ServiceRecord | undefined> {
    const known = this.mirror.hosted(declaration.name);
    const unmoved = known && sameJson(addressesOf(known.declaration), addressesOf(declaration));
    const { service } = await this.previews.ofDeclaration(
      declaration,
      unmoved ? known.namedBy : 'caller',
      { rule },
    );
    const now = new Date().toISOString();
    return (
      service && {
        ...service,
        id: declaration.name,
        sourceId: known?.record.sourceId ?? declaration.name,
        hosted: true,
        owner: declaration.owner,
        visibility: declaration.visibility ?? this.mirror.settings.defaults.visibility,
        access: declaration.access,
        trust: known?.record.trust ?? 'domain',
        routable: true,
        health: known?.record.health ?? 'unknown',
        interfaceHealth: known?.record.interfaceHealth ?? {},
        quarantine: known?.record.quarantine,
        revision: 0,
        createdAt: known?.record.createdAt ?? now,
        changedAt: now,
        stale: false,
      }
    );
  }

  private async removedIds({ plan }: Proposal): Promise<string[]> {
    const removals = plan.steps.filter(({ action }) => action === 'remove');
    const sourceIds = removals
      .filter(({ subject }) => subject === 'source')
      .map(({ name }) => externalSourceId(name));
    return [
      ...removals.filter(({ subject }) => subject === 'service').map(({ name }) => name),
      ...(await this.services.idsFrom(sourceIds)),
    ];
  }
}

function destination({ candidates: [first] }: Decision): Reroute['before'] {
  return first && { identifier: first.identifier, capability: first.capability };
}
