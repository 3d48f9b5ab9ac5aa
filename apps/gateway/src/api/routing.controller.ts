import { Controller, Inject } from '@nestjs/common';
import { found } from '../platform/http/http-error';
import { DecisionRecorder } from '../routing/decision-recorder';
import { Routing } from '../routing/routing';
import { Handles } from './operation';
import type { Input, Output } from './operation';

@Controller()
export class RoutingController {
  constructor(
    @Inject(Routing) private readonly routing: Routing,
    @Inject(DecisionRecorder) private readonly recorder: DecisionRecorder,
  ) {}

  @Handles('route', { costly: true })
  route({ body, caller }: Input<'route'>): Output<'route'> {
    return this.routing.route(body, caller);
  }

  @Handles('listDecisions')
  list({ caller, limit, cursor }: Input<'listDecisions'>): Output<'listDecisions'> {
    return this.recorder.list(caller, { limit, cursor });
  }

  @Handles('getDecision')
  async get({ caller, id }: Input<'getDecision'>): Output<'getDecision'> {
    return found(await this.recorder.get(caller, id), 'decision');
  }
}
