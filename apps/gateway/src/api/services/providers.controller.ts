import { Controller, Inject } from '@nestjs/common';
import { ProvidersRepository } from '@waypost/store';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';

@Controller()
export class ProvidersController {
  constructor(@Inject(ProvidersRepository) private readonly providers: ProvidersRepository) {}

  @Handles('listBadMarks')
  badMarks({ caller, limit, cursor }: Input<'listBadMarks'>): Output<'listBadMarks'> {
    return this.providers.badMarks(caller, { limit, cursor });
  }

  @Handles('acceptProviderRemoval')
  async acceptRemoval({
    caller,
    id,
  }: Input<'acceptProviderRemoval'>): Output<'acceptProviderRemoval'> {
    return { removed: await this.providers.acceptRemoval(caller, id) };
  }
}
