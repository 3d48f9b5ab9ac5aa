import { Inject, Module } from '@nestjs/common';
import { ANONYMOUS } from '@waypost/model';
import { Gauge, Registry } from '@waypost/runtime';
import { PlatformModule } from '../platform.module';
import { StoreMirror } from '../store-mirror';
import { HealthController } from './health.controller';

@Module({ imports: [PlatformModule], controllers: [HealthController] })
export class HealthModule {
  constructor(@Inject(Registry) metrics: Registry, @Inject(StoreMirror) mirror: StoreMirror) {
    const listed = new Gauge({
      name: 'waypost_catalog_services',
      help: 'Hosted services in the public catalog',
      registers: [metrics],
      collect: (): void => listed.set(mirror.listed(ANONYMOUS).length),
    });
  }
}
