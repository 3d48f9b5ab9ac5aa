import { Controller, Inject } from '@nestjs/common';
import { found } from '../platform/http/http-error';
import { DecisionRecorder } from '../routing/decision-recorder';
import { Routing } from '../routing/routing';
import { ServiceLookup } from '../routing/service-lookup';
import { Handles } from './operation';
import type { Input, Output } from './operation';

@Controller()
export class RoutingController {
  constructor(
    @Inject(Routing) private readonly routing: Routing,
    @Inject(ServiceLookup) private readonly lookup: ServiceLookup,
    @Inject(DecisionRecorder) private readonly recorder: DecisionRecorder,
  ) {}

  @Handles('route', { costly: true })
  async route({ body, caller }: Input<'route'>): Output<'route'> {
    return this.routing.route(await this.lookup.resolveExplain(body, caller), caller);
  }

  @Handles('listDecisions', { audit: 'decision.read' })
  list({ caller, limit, cursor }: Input<'listDecisions'>): Output<'listDecisions'> {
    return this.recorder.list(caller, { limit, cursor });
  }

  @Handles('getDecision', { audit: 'decision.read' })
  async get({ caller, id }: Input<'getDecision'>): Output<'getDecision'> {
    return found(await this.recorder.get(caller, id), 'decision');
  }
}
