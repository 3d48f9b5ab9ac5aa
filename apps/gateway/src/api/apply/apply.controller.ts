import { Controller, Inject } from '@nestjs/common';
import { rightsOf } from '@waypost/catalog';
import { ConfigurationRepository } from '@waypost/store';
import { HttpError } from '../../platform/http/http-error';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { accepted } from '../store-refusals';
import { Planner } from './planner';
import { describePlan, Proposals } from './proposals';

@Controller()
export class ApplyController {
  constructor(
    @Inject(ConfigurationRepository) private readonly configuration: ConfigurationRepository,
    @Inject(Proposals) private readonly proposals: Proposals,
    @Inject(Planner) private readonly planner: Planner,
  ) {}

  @Handles('plan', { largeBody: true })
  async plan({ caller, body }: Input<'plan'>): Output<'plan'> {
    return this.planner.plan(caller, await this.proposals.checkToRead(caller, body), body);
  }

  @Handles('apply', { largeBody: true })
  async apply({ caller, body }: Input<'apply'>): Output<'apply'> {
    const proposal = await this.proposals.check(caller, body);
    const { kind, plan } = accepted(
      await this.configuration.apply(rightsOf(proposal.caller), proposal.desired, {
        allowMassRemoval: body.confirmRemoval,
      }),
    );
    if (kind === 'applied') return describePlan(proposal, plan);
    const removals = plan.steps.filter(({ action }) => action === 'remove').length;
    throw new HttpError(
      409,
      'mass-removal',
      `Nothing was applied: this would remove ${removals} of the declared services and sources. Send confirmRemoval to go ahead.`,
    );
  }
}
