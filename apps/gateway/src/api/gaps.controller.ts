import { Controller, Inject } from '@nestjs/common';
import { Gaps } from '../routing/gaps';
import { Handles } from './operation';
import type { Input, Output } from './operation';

@Controller()
export class GapsController {
  constructor(@Inject(Gaps) private readonly gaps: Gaps) {}

  @Handles('listGaps', { audit: 'gap.listed', costly: true })
  list({ caller, limit }: Input<'listGaps'>): Output<'listGaps'> {
    return this.gaps.list(caller, limit);
  }
}
