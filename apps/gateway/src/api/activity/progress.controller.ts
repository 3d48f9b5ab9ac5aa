import { Controller, Inject } from '@nestjs/common';
import { ProgressRepository } from '@waypost/store';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';

@Controller()
export class ProgressController {
  constructor(@Inject(ProgressRepository) private readonly progress: ProgressRepository) {}

  @Handles('getProgress', { largeBody: true })
  get({ caller, body }: Input<'getProgress'>): Output<'getProgress'> {
    return this.progress.of(caller, body);
  }
}
