import { Controller, Inject } from '@nestjs/common';
import { mayManage } from '@waypost/catalog';
import type { Readings } from '@waypost/model';
import { ImpactRepository } from '@waypost/store';
import { forbidden, found, HttpError, tryLater } from '../../platform/http/http-error';
import { StoreMirror } from '../../platform/store-mirror';
import { ServiceReader } from '../../routing/service-reader';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { ImpactAssessor } from './impact-assessor';
import { composeRead } from './service-change';
import type { ServiceState } from './service-change';

@Controller()
export class DriftController {
  constructor(
    @Inject(ServiceReader) private readonly reader: ServiceReader,
    @Inject(ImpactRepository) private readonly impact: ImpactRepository,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(ImpactAssessor) private readonly assessor: ImpactAssessor,
  ) {}

  /** It compares the stored readings, since the drift's own differences may be cut short. */
  @Handles('reviewDrift')
  review({ caller, id }: Input<'reviewDrift'>): Output<'reviewDrift'> {
    return this.assessor.inTurn(caller, async () => {
      const record = found(await this.reader.byId(id, caller), 'service');
      if (!mayManage(caller, record))
        throw forbidden("Only the service's own team, or an admin, may review its changes");
      const { drift } = record;
      const { accepted = {}, awaiting } = (drift && (await this.impact.readings(id))) ?? {};
      if (!drift || !awaiting)
        throw new HttpError(404, 'no-drift', 'No change of this service awaits review');
      if (awaiting.digest !== drift.digest)
        throw tryLater(503, 'other-drift', 'The service has just changed again; ask again');

      const { settings } = this.mirror;
      const { declaration } = found(this.mirror.hosted(id), 'service');
      const stateWith = (readings: Readings, changedAt: string): ServiceState => ({
        declaration,
        record: { ...record, ...composeRead(declaration, readings, settings)?.service, changedAt },
      });
      const change = {
        before: stateWith(accepted, record.changedAt),
        after: stateWith(awaiting.readings, new Date().toISOString()),
      };
      const changes = { services: [change], removedIds: [], toolsets: [], settings, unchecked: [] };
      return { ...drift, impact: await this.assessor.assess(caller, changes) };
    });
  }
}
