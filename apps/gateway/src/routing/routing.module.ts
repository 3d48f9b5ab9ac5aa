import { Module } from '@nestjs/common';
import { PlatformModule } from '../platform/platform.module';
import { StoreModule } from '../platform/store.module';
import { DecisionRecorder } from './decision-recorder';
import { Routing } from './routing';
import { ServiceLookup } from './service-lookup';
import { ServiceReader } from './service-reader';

@Module({
  imports: [PlatformModule, StoreModule],
  providers: [DecisionRecorder, Routing, ServiceLookup, ServiceReader],
  exports: [DecisionRecorder, Routing, ServiceLookup, ServiceReader],
})
export class RoutingModule {}
