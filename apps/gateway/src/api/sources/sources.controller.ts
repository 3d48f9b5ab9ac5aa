import { Controller, Inject } from '@nestjs/common';
import type { Caller, Source } from '@waypost/model';
import { DeclarationsRepository, SourcesRepository } from '@waypost/store';
import type { ExternalSource } from '@waypost/store';
import { found, HttpError, notFound } from '../../platform/http/http-error';
import { mapPage } from '../../platform/http/pages';
import { ServiceReader } from '../../routing/service-reader';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { accepted } from '../store-refusals';
import { SourceAdder } from './source-adder';

@Controller()
export class SourcesController {
  constructor(
    @Inject(SourcesRepository) private readonly sources: SourcesRepository,
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(SourceAdder) private readonly adder: SourceAdder,
    @Inject(ServiceReader) private readonly reader: ServiceReader,
  ) {}

  @Handles('listSources')
  async list({ caller, state, q, limit, cursor }: Input<'listSources'>): Output<'listSources'> {
    const page = await this.sources.listExternal(
      caller,
      { state: state && [state], text: q },
      { limit, cursor },
    );
    return mapPage(page, toSource);
  }

  @Handles('addSource')
  async add({ caller, body, setCreated }: Input<'addSource'>): Output<'addSource'> {
    const { kind, sourceId } = await this.adder.addOne(caller, body);
    setCreated(kind === 'created');
    return this.source(caller, sourceId);
  }

  @Handles('addSources')
  addMany({ caller, body }: Input<'addSources'>): Output<'addSources'> {
    return this.adder.addMany(
      caller,
      body.sources.map((item) => (typeof item === 'string' ? { url: item } : item)),
    );
  }

  @Handles('getSource')
  get({ caller, id }: Input<'getSource'>): Output<'getSource'> {
    return this.source(caller, id);
  }

  @Handles('editSource')
  async edit({ caller, id, body }: Input<'editSource'>): Output<'editSource'> {
    const { url } = await this.source(caller, id);
    const outcomes = await this.declarations.putSources(caller, [{ ...body, url }]);
    outcomes.forEach(accepted);
    return this.source(caller, id);
  }

  @Handles('removeSource')
  async remove({ caller, id }: Input<'removeSource'>): Output<'removeSource'> {
    if (accepted(await this.declarations.removeSource(caller, id)).kind === 'not-found')
      throw notFound('source');
  }

  @Handles('refreshSource')
  async refresh({ caller, id }: Input<'refreshSource'>): Output<'refreshSource'> {
    await this.source(caller, id);
    await this.sources.refresh(caller, id);
    return this.source(caller, id);
  }

  @Handles('listHeldServices')
  async held({ caller, id, limit, cursor }: Input<'listHeldServices'>): Output<'listHeldServices'> {
    await this.source(caller, id);
    return this.reader.summaries(caller, { sourceId: id, held: true }, { limit, cursor });
  }

  @Handles('acceptRemoval')
  async acceptRemoval({ caller, id }: Input<'acceptRemoval'>): Output<'acceptRemoval'> {
    await this.source(caller, id);
    const removed = await this.sources.acceptRemoval(caller, id);
    if (removed === undefined)
      throw new HttpError(409, 'no-hold', 'This source has no removal on hold');
    return this.source(caller, id);
  }

  @Handles('getSourceTrace', { audit: 'trace.read' })
  async trace({ caller, id }: Input<'getSourceTrace'>): Output<'getSourceTrace'> {
    await this.source(caller, id);
    const [last] = await this.sources.traces(id);
    return found(last, 'trace');
  }

  private async source(caller: Caller, id: string): Promise<Source> {
    return toSource(found(await this.sources.getExternal(caller, id), 'source'));
  }
}

function toSource({ id, declaration, ...status }: ExternalSource): Source {
  return { id, ...declaration, ...status };
}
