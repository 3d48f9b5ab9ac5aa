import { Controller, Inject } from '@nestjs/common';
import { sourceUrl } from '@waypost/model';
import type { BlockRequest } from '@waypost/model';
import { BlocksRepository } from '@waypost/store';
import { invalidInput, notFound } from '../../platform/http/http-error';
import { pageFrom } from '../../platform/http/pages';
import { ServiceReader } from '../../routing/service-reader';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';

@Controller()
export class BlocksController {
  constructor(
    @Inject(BlocksRepository) private readonly blocks: BlocksRepository,
    @Inject(ServiceReader) private readonly reader: ServiceReader,
  ) {}

  @Handles('listBlocks')
  async list(page: Input<'listBlocks'>): Output<'listBlocks'> {
    return pageFrom(await this.blocks.list(), page);
  }

  @Handles('previewBlock')
  async preview({ caller, body, limit, cursor }: Input<'previewBlock'>): Output<'previewBlock'> {
    const { items: ids, ...page } = pageFrom(await this.blocks.covered(ruleOf(body)), {
      limit,
      cursor,
    });
    return { ...page, items: (await this.reader.summaries(caller, { ids }, { limit })).items };
  }

  @Handles('addBlock')
  async add({ caller, body, setCreated }: Input<'addBlock'>): Output<'addBlock'> {
    const { block, created } = await this.blocks.add(caller, ruleOf(body));
    setCreated(created);
    return block;
  }

  @Handles('removeBlock')
  async remove({ caller, id }: Input<'removeBlock'>): Output<'removeBlock'> {
    if (!(await this.blocks.remove(caller, id))) throw notFound('block');
  }
}

/** A domain as people type it, with capitals, a scheme or a wildcard, must still block something. */
function ruleOf(request: BlockRequest): BlockRequest {
  if (request.kind !== 'domain') return request;
  const url = sourceUrl(request.value.trim().replace(/^\*\./, ''));
  if (!url)
    throw invalidInput([{ path: '/value', message: 'Expected a domain such as example.com' }]);
  return { ...request, value: new URL(url).hostname };
}
