import { Controller, Inject } from '@nestjs/common';
import { Handles } from './operation';
import type { Input, Output } from './operation';
import { found } from '../platform/http/refusal';
import { DecisionKeeper } from '../routing/decision-keeper';
import { Routing } from '../routing/routing';

@Controller()
export class RoutingController {
  constructor(
    @Inject(Routing) private readonly routing: Routing,
    @Inject(DecisionKeeper) private readonly keeper: DecisionKeeper,
  ) {}

  @Handles('route', { costly: true })
  route({ body, caller }: Input<'route'>): Output<'route'> {
    return this.routing.route(body, caller);
  }

  @Handles('listDecisions')
  list({ caller, limit, cursor }: Input<'listDecisions'>): Output<'listDecisions'> {
    return this.keeper.list(caller, { limit, cursor });
  }

  @Handles('getDecision')
  async get({ caller, id }: Input<'getDecision'>): Output<'getDecision'> {
    return found(await this.keeper.get(caller, id), 'decision');
  }
}
