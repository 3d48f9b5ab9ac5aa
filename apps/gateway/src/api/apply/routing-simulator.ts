import { Inject, Injectable } from '@nestjs/common';
import { sameJson } from '@waypost/model';
import type { Caller, Decision, FirstCandidate, Plan, RouteRequest } from '@waypost/model';
import { Routing } from '../../routing/routing';
import type { Changes } from '../impact/service-change';

/**
 * Finds where a plan would send the needs that came with it. It counts changed hosted services and
 * removed sources; what a new source lists is not known until it is crawled.
 */
@Injectable()
export class RoutingSimulator {
  constructor(@Inject(Routing) private readonly routing: Routing) {}

  check(requests: RouteRequest[]): void {
    for (const request of requests) this.routing.checkRoute(request);
  }

  async route(
    caller: Caller,
    { services, removedIds }: Changes,
    requests: RouteRequest[],
  ): Promise<Pick<Plan, 'routes' | 'reroutes'>> {
    if (requests.length === 0) return { reroutes: [] };
    const upsert = services.flatMap(({ after }) => after?.record ?? []);
    const outcomes = await this.routing.simulate({ requests, upsert, remove: removedIds }, caller);
    const routes = outcomes.map(({ before, after }) => ({
      before: firstOf(before),
      after: firstOf(after),
    }));
    const reroutes = routes
      .map(({ before, after }, index) => ({
        need: requests[index]?.need ?? '',
        before: destination(before),
        after: destination(after),
      }))
      .filter(({ before, after }) => !sameJson(before, after));
    return { routes, reroutes };
  }
}

function firstOf({ candidates: [first] }: Decision): FirstCandidate | undefined {
  if (!first) return undefined;
  const { serviceId, identifier, name, capability, call, certainty } = first;
  return { serviceId, identifier, name, capability, skill: call.skill, certainty };
}

function destination(first?: FirstCandidate): Plan['reroutes'][number]['before'] {
  return first && { identifier: first.identifier, capability: first.capability };
}
