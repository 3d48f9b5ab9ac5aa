import { Controller, Inject } from '@nestjs/common';
import { sourceUrl } from '@waypost/model';
import type { BlockRequest } from '@waypost/model';
import { BlocksRepository } from '@waypost/store';
import { invalidInput, notFound } from '../../platform/http/http-error';
import { pageFrom } from '../../platform/http/pages';
import { ServiceReader } from '../../routing/service-reader';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';

const EXPECTED = {
  domain: {
    shape: /[.:]/,
    message: 'Expected a domain such as example.com. Give a host without a dot as a URL.',
  },
  identifier: {
    shape: /^[^\s:/]+[:/]\S+$/,
    message:
      "Expected an identifier such as urn:air:example.com:name. A service's page shows its identifier; its name is not enough.",
  },
};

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
    const { items: ids, ...page } = pageFrom(
      await this.blocks.covered(await this.effectiveRule(body)),
      {
        limit,
        cursor,
      },
    );
    return { ...page, items: (await this.reader.summaries(caller, { ids }, { limit })).items };
  }

  @Handles('addBlock')
  async add({ caller, body, setCreated }: Input<'addBlock'>): Output<'addBlock'> {
    const { block, created, removed } = await this.blocks.add(
      caller,
      await this.effectiveRule(body),
    );
    setCreated(created);
    return { ...block, removed, known: !created };
  }

  @Handles('removeBlock')
  async remove({ caller, id }: Input<'removeBlock'>): Output<'removeBlock'> {
    if (!(await this.blocks.remove(caller, id))) throw notFound('block');
  }

  /** A block may come before its service, but one of a display name would never match anything. */
  private async effectiveRule(request: BlockRequest): Promise<BlockRequest> {
    const rule = ruleOf(request);
    const { shape, message } = EXPECTED[request.kind];
    if (shape.test(request.value.trim()) || !(await this.blocks.isMistaken(rule))) return rule;
    throw invalidInput([{ path: '/value', message }]);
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
