import { Controller, Inject } from '@nestjs/common';
import { Backends } from '../../platform/backends';
import { Refusal } from '../../platform/http/refusal';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { accepted } from '../store-refusals';
import { describePlan, Proposals } from './proposals';
import { Rehearsal } from './rehearsal';

@Controller()
export class ApplyController {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Proposals) private readonly proposals: Proposals,
    @Inject(Rehearsal) private readonly rehearsal: Rehearsal,
  ) {}

  @Handles('plan', { largeBody: true })
  async plan({ caller, body }: Input<'plan'>): Output<'plan'> {
    const proposal = await this.proposals.check(caller, body);
    return {
      ...describePlan(proposal, proposal.plan),
      reroutes: await this.rehearsal.reroutes(caller, proposal, body.needs),
    };
  }

  @Handles('apply', { largeBody: true })
  async apply({ caller, body }: Input<'apply'>): Output<'apply'> {
    const proposal = await this.proposals.check(caller, body);
    const { kind, plan } = accepted(
      await this.backends.store.configuration.apply(proposal.caller, proposal.wanted, {
        allowMassRemoval: body.confirmRemoval,
      }),
    );
    if (kind === 'applied') return describePlan(proposal, plan);
    const removals = plan.steps.filter(({ action }) => action === 'remove').length;
    throw new Refusal(
      409,
      'mass-removal',
      `Nothing was applied: this would remove ${removals} of the declared services and sources. Send confirmRemoval to go ahead.`,
    );
  }
}
