import { Controller, Inject } from '@nestjs/common';
import { fitting, serviceSchema } from '@waypost/model';
import { Backends } from '../../platform/backends';
import { Directory } from '../../platform/directory';
import { found, notFound } from '../../platform/http/refusal';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { offsetOf } from '../pages';
import { ServiceFinder } from './service-finder';
import { cardsOf } from './views';

@Controller()
export class ServicesController {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(ServiceFinder) private readonly finder: ServiceFinder,
  ) {}

  @Handles('listServices', { costly: true, searchParameter: 'q' })
  list({ caller, ...query }: Input<'listServices'>): Output<'listServices'> {
    return this.finder.list(caller, query);
  }

  @Handles('getService')
  async get({ caller, id }: Input<'getService'>): Output<'getService'> {
    return found(await this.finder.byId(id, caller), 'service');
  }

  @Handles('listCards')
  async cards({ caller, id }: Input<'listCards'>): Output<'listCards'> {
    const service = found(await this.finder.byId(id, caller), 'service');
    const items = cardsOf(service, this.directory.hosted(id)?.publication);
    return { items, total: items.length };
  }

  /** The history of a removed service can still be read. */
  @Handles('listHistory')
  async history({ caller, id, limit, cursor }: Input<'listHistory'>): Output<'listHistory'> {
    const page = await this.backends.store.changes.history(caller, {
      serviceId: id,
      limit,
      cursor,
    });
    if (page.total === 0 && !(await this.finder.byId(id, caller))) throw notFound('service');
    return page;
  }

  /** The present revision comes first. */
  @Handles('listRevisions')
  async revisions({ caller, id, limit, cursor }: Input<'listRevisions'>): Output<'listRevisions'> {
    const service = found(await this.finder.byId(id, caller), 'service');
    const { services } = this.backends.store;
    const offset = offsetOf(cursor);
    const { revision, changedAt } = service;
    const present =
      offset === 0 ? [{ revision, changedAt, service: serviceSchema.parse(service) }] : [];
    const earlier = await services.revisions(
      caller,
      id,
      Math.max(0, offset - 1),
      limit - present.length,
    );
    const items = fitting([...present, ...earlier], ({ changedAt: at, ...kept }) => ({
      ...kept,
      at,
    }));
    const total = 1 + (await services.countRevisions(caller, id));
    const end = offset + items.length;
    return { items, total, nextCursor: end < total ? String(end) : undefined };
  }
}
