import { Controller, Inject } from '@nestjs/common';
import { serviceSchema, takeWithinBytes } from '@waypost/model';
import { ChangesRepository, ServicesRepository } from '@waypost/store';
import { found, notFound } from '../../platform/http/http-error';
import { offsetOf } from '../../platform/http/pages';
import { StoreMirror } from '../../platform/store-mirror';
import { ServiceReader } from '../../routing/service-reader';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { cardsOf } from './views';

@Controller()
export class ServicesController {
  constructor(
    @Inject(ChangesRepository) private readonly changes: ChangesRepository,
    @Inject(ServicesRepository) private readonly services: ServicesRepository,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(ServiceReader) private readonly reader: ServiceReader,
  ) {}

  @Handles('listServices', { costly: true, searchParameter: 'q' })
  list({ caller, ...query }: Input<'listServices'>): Output<'listServices'> {
    return this.reader.list(caller, query);
  }

  @Handles('getService')
  async get({ caller, id }: Input<'getService'>): Output<'getService'> {
    return found(await this.reader.byId(id, caller), 'service');
  }

  @Handles('listCards')
  async cards({ caller, id }: Input<'listCards'>): Output<'listCards'> {
    const service = found(await this.reader.byId(id, caller), 'service');
    const items = cardsOf(service, this.mirror.hosted(id)?.publication);
    return { items, total: items.length };
  }

  /** The history of a removed service can still be read. */
  @Handles('listHistory')
  async history({ caller, id, limit, cursor }: Input<'listHistory'>): Output<'listHistory'> {
    const page = await this.changes.history(caller, {
      serviceId: id,
      limit,
      cursor,
    });
    if (page.total === 0 && !(await this.reader.byId(id, caller))) throw notFound('service');
    return page;
  }

  /** The present revision comes first. */
  @Handles('listRevisions')
  async revisions({ caller, id, limit, cursor }: Input<'listRevisions'>): Output<'listRevisions'> {
    const service = found(await this.reader.byId(id, caller), 'service');

    const offset = offsetOf(cursor);
    const { revision, changedAt } = service;
    const present =
      offset === 0 ? [{ revision, service: serviceSchema.parse(service), at: changedAt }] : [];
    const earlier = await this.services.revisions(
      caller,
      id,
      Math.max(0, offset - 1),
      limit - present.length,
    );
    // A crawl may have committed since the service was read, which makes its revision an earlier one.
    const older = earlier.filter((one) => one.revision < revision);
    const items = takeWithinBytes([...present, ...older], (item) => item);
    const total = 1 + (await this.services.countRevisions(caller, id));
    const end = offset + items.length;
    return { items, total, nextCursor: end < total ? String(end) : undefined };
  }
}
