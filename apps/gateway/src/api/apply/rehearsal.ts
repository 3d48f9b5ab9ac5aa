import { Inject, Injectable } from '@nestjs/common';
import { sameJson } from '@waypost/model';
import type {
  Caller,
  Decision,
  Plan,
  RouteRequest,
  ServiceDeclaration,
  ServiceRecord,
} from '@waypost/model';
import { externalSourceId } from '@waypost/store';
import { Backends } from '../../core/backends';
import { Directory } from '../../core/directory';
import { Routing } from '../../routing/routing';
import { addressesOf } from '../address-check';
import { Previews } from '../checks/previews';
import { inParallel } from '../in-parallel';
import type { Proposal } from './proposals';

type Reroute = Plan['reroutes'][number];

/**
 * Finds the needs that a plan would send elsewhere. It counts changed hosted services and removed
 * sources; what a new source lists is not known until it is crawled.
 */
@Injectable()
export class Rehearsal {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Previews) private readonly previews: Previews,
    @Inject(Routing) private readonly routing: Routing,
  ) {}

  async reroutes(caller: Caller, proposal: Proposal, requests: RouteRequest[]): Promise<Reroute[]> {
    if (requests.length === 0) return [];
    for (const { need } of requests) this.routing.checkLength(need);
    const changes = {
      upsert: await this.declared(proposal),
      remove: await this.removedIds(proposal),
    };
    const outcomes = await this.backends.matcher.rehearse({ requests, ...changes }, caller);
    return outcomes
      .map(({ before, after }, index) => ({
        need: requests[index]?.need ?? '',
        before: destination(before),
        after: destination(after),
      }))
      .filter(({ before, after }) => !sameJson(before, after));
  }

  private async declared({ plan, wanted }: Proposal): Promise<ServiceRecord[]> {
    const touched = new Set(
      plan.steps.filter(({ subject }) => subject === 'service').map(({ name }) => name),
    );
    const declarations = wanted.services
      .map(({ declaration }) => declaration)
      .filter(({ name }) => touched.has(name));
    const records = await inParallel(declarations, (declaration) => this.recordOf(declaration));
    return records.filter((record) => record !== undefined);
  }

  /** Nothing for a service that cannot be read: it would keep its last good state. */
  private async recordOf(declaration: ServiceDeclaration): Promise<ServiceRecord | undefined> {
    const known = this.directory.hosted(declaration.name);
    const unmoved = known && sameJson(addressesOf(known.declaration), addressesOf(declaration));
    const { service } = await this.previews.ofDeclaration(
      declaration,
      unmoved ? known.namedBy : 'caller',
    );
    const now = new Date().toISOString();
    return (
      service && {
        ...service,
        id: declaration.name,
        sourceId: known?.record.sourceId ?? declaration.name,
        hosted: true,
        owner: declaration.owner,
        visibility: declaration.visibility ?? this.directory.settings.defaults.visibility,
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
      ...(await this.backends.store.services.idsFrom(sourceIds)),
    ];
  }
}

function destination({ candidates: [first] }: Decision): Reroute['before'] {
  return first && { identifier: first.identifier, capability: first.capability };
}
