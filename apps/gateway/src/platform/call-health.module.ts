import { Module } from '@nestjs/common';
import { CallHealth } from './call-health';
import { PlatformModule } from './platform.module';
import { StoreModule } from './store.module';

@Module({ imports: [PlatformModule, StoreModule], providers: [CallHealth], exports: [CallHealth] })
export class CallHealthModule {}
