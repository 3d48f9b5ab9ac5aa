import { Controller, Inject } from '@nestjs/common';
import { hasRole } from '@waypost/model';
import type { Session } from '@waypost/model';
import { ProcessHealth, VERSION } from '@waypost/runtime';
import { FollowersRepository, ProcessesRepository, ServicesRepository } from '@waypost/store';
import { StoreMirror } from '../../platform/store-mirror';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { processProblems } from './process-problems';

@Controller()
export class StatusController {
  constructor(
    @Inject(FollowersRepository) private readonly followers: FollowersRepository,
    @Inject(ProcessesRepository) private readonly processes: ProcessesRepository,
    @Inject(ProcessHealth) private readonly health: ProcessHealth,
    @Inject(ServicesRepository) private readonly services: ServicesRepository,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {}

  @Handles('getSession', { fromMemory: true })
  session({ caller }: Input<'getSession'>): Session {
    const { name, domain, publicUrl } = this.mirror.settings.host;
    const host = { name, domain, publicUrl };
    const { role, teams, only } = caller;
    const { visibility, proxy, drift, reviewer } = this.mirror.settings.defaults;
    const defaults = hasRole(caller, 'owner') ? { visibility, proxy, drift, reviewer } : undefined;
    return { name: caller.name, role, teams, only, host, defaults, version: VERSION };
  }

  @Handles('getStatus')
  async status({ caller }: Input<'getStatus'>): Output<'getStatus'> {
    // In this order, so that the count is complete whenever nothing is pending.
    const { pending, ranking } = await this.followers.progress();
    const known = {
      processes: await this.processes.list(),
      liveRoles: await this.processes.liveRoles(),
      isUpgradeUnfinished: await this.processes.isUpgradeUnfinished(),
      own: this.health.failing,
    };
    const problems = processProblems(known, caller);
    return {
      services: await this.services.count(caller),
      pending,
      ranking,
      problems: problems.length > 0 ? problems : undefined,
      version: VERSION,
    };
  }
}
