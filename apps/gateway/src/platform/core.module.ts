import { Module } from '@nestjs/common';
import type { DynamicModule } from '@nestjs/common';
import { Outbound } from '@waypost/outbound';
import { ErrorFormats } from './http/error-formats';
import { FastLane } from './http/fast-lane';
import { Backends } from './backends';
import { Directory } from './directory';

export interface Core {
  backends: Backends;
  directory: Directory;
  outbound: Outbound;
  lane: FastLane;
  errorFormats: ErrorFormats;
}

/** Offers every module the parts that exist before Nest starts. */
@Module({})
export class CoreModule {
  static of(core: Core): DynamicModule {
    const providers = [
      { provide: Backends, useValue: core.backends },
      { provide: Directory, useValue: core.directory },
      { provide: Outbound, useValue: core.outbound },
      { provide: FastLane, useValue: core.lane },
      { provide: ErrorFormats, useValue: core.errorFormats },
    ];
    return { module: CoreModule, global: true, providers, exports: providers };
  }
}
