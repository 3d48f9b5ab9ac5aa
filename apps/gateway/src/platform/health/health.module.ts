import { Inject, Module } from '@nestjs/common';
import { ANONYMOUS } from '@waypost/model';
import { Gauge } from '@waypost/runtime';
import { Backends } from '../backends';
import { Directory } from '../directory';
import { HealthController } from './health.controller';

@Module({ controllers: [HealthController] })
export class HealthModule {
  constructor(@Inject(Backends) { metrics }: Backends, @Inject(Directory) directory: Directory) {
    const listed = new Gauge({
      name: 'waypost_catalog_services',
      help: 'Hosted services in the public catalog',
      registers: [metrics],
      collect: (): void => listed.set(directory.listed(ANONYMOUS).length),
    });
  }
}
