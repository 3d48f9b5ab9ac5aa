import { Controller, Inject } from '@nestjs/common';
import { Backends } from '../platform/backends';
import { Handles } from './operation';
import type { Input, Output } from './operation';

@Controller()
export class ProgressController {
  constructor(@Inject(Backends) private readonly backends: Backends) {}

  @Handles('getProgress', { largeBody: true })
  progress({ caller, body }: Input<'getProgress'>): Output<'getProgress'> {
    return this.backends.store.progress.of(caller, body);
  }
}
