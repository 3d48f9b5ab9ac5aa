import { Inject, Injectable } from '@nestjs/common';
import type { Caller, Plan, RouteRequest } from '@waypost/model';
import { ImpactAssessor } from '../impact/impact-assessor';
import { PlannedChangesReader } from './planned-changes';
import { describePlan } from './proposals';
import type { Proposal } from './proposals';
import { RoutingSimulator } from './routing-simulator';

/** Says what a proposal would change, and what would follow from that. */
@Injectable()
export class Planner {
  constructor(
    @Inject(PlannedChangesReader) private readonly reader: PlannedChangesReader,
    @Inject(RoutingSimulator) private readonly simulator: RoutingSimulator,
    @Inject(ImpactAssessor) private readonly assessor: ImpactAssessor,
  ) {}

  async plan(
    sender: Caller,
    proposal: Proposal,
    { needs, impact }: { needs: RouteRequest[]; impact: boolean },
  ): Promise<Plan> {
    const described = describePlan(proposal, proposal.plan);
    if (!impact && needs.length === 0) return { ...described, reroutes: [] };
    this.simulator.check(needs);
    return this.assessor.inTurn(sender, async () => {
      const changes = await this.reader.read(proposal, { readAll: needs.length > 0 });
      return {
        ...described,
        ...(await this.simulator.route(sender, changes, needs)),
        ...(impact && {
          unreachable: changes.unreachable,
          // With `owner`, an admin reads as that team, whose pull request may show the answer.
          impact: await this.assessor.assess(proposal.caller, changes),
        }),
      };
    });
  }
}
