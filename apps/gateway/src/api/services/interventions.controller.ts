import { Controller, Inject } from '@nestjs/common';
import { mayManage } from '@waypost/catalog';
import type { Caller, ServiceRecord } from '@waypost/model';
import { InterventionsRepository } from '@waypost/store';
import { forbidden, found, HttpError, notFound } from '../../platform/http/http-error';
import { ServiceReader } from '../../routing/service-reader';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { WriteRateLimit } from './write-rate-limit';

const CONFLICTS = {
  'no-drift': 'No change of this service awaits review',
  'other-drift': 'The service has changed again; review the new change',
  'no-such-revision': 'That revision of the service is not kept',
  'hidden-revision':
    'That revision was hidden from some who see the service now, so a pin would show them its text. Make the service private and stop sharing it first, or pin another revision',
};
type Outcome = 'done' | 'not-found' | keyof typeof CONFLICTS;

/** What an admin, or a service's own team, does to it in an incident or a review. */
@Controller()
export class InterventionsController {
  private readonly writeLimit = new WriteRateLimit();

  constructor(
    @Inject(InterventionsRepository) private readonly interventions: InterventionsRepository,
    @Inject(ServiceReader) private readonly reader: ServiceReader,
  ) {}

  @Handles('approveDrift')
  approve({ caller, id, body }: Input<'approveDrift'>): Output<'approveDrift'> {
    return this.intervene(caller, id, async ({ drift }) => {
      if (!drift) return 'no-drift';
      if (drift.reviewer === 'admin' && caller.role !== 'admin')
        throw forbidden("Only an admin may approve this service's changes. Ask one to review it");
      return this.interventions.approve(caller, id, body?.digest);
    });
  }

  @Handles('pinService')
  pin({ caller, id, body }: Input<'pinService'>): Output<'pinService'> {
    return this.intervene(caller, id, () => this.interventions.pin(caller, id, body.revision));
  }

  @Handles('unpinService')
  unpin({ caller, id }: Input<'unpinService'>): Output<'unpinService'> {
    return this.intervene(caller, id, () => this.interventions.unpin(caller, id));
  }

  @Handles('quarantineService')
  quarantine({ caller, id, body }: Input<'quarantineService'>): Output<'quarantineService'> {
    return this.intervene(caller, id, () =>
      this.interventions.quarantine(caller, id, body?.reason),
    );
  }

  @Handles('releaseService')
  async release({ caller, id }: Input<'releaseService'>): Output<'releaseService'> {
    return (
      (await this.interventions.releaseRemoved(caller, id)) ??
      this.intervene(caller, id, async ({ quarantine }) => {
        const outcome = await this.interventions.release(caller, id);
        if (outcome !== 'not-yours') return outcome;
        throw forbidden(
          `Only an admin, or whoever set it (${quarantine?.by}), may end this quarantine`,
        );
      })
    );
  }

  private async intervene(
    caller: Caller,
    id: string,
    act: (service: ServiceRecord) => Promise<Outcome>,
  ): Promise<ServiceRecord> {
    const service = found(await this.reader.byId(id, caller), 'service');
    if (!mayManage(caller, service))
      throw forbidden("Only the service's own team, or an admin, may do this");
    this.writeLimit.count(caller, id);
    const outcome = await act(service);
    if (outcome === 'not-found') throw notFound('service');
    if (outcome !== 'done') throw new HttpError(409, outcome, CONFLICTS[outcome]);
    return found(await this.reader.byId(id, caller), 'service');
  }
}
