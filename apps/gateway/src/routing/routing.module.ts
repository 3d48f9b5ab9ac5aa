import { Module } from '@nestjs/common';
import { PlatformModule } from '../platform/platform.module';
import { StoreModule } from '../platform/store.module';
import { DecisionRecorder } from './decision-recorder';
import { LessonEvidenceReader } from './lesson-evidence';
import { Routing } from './routing';
import { ServiceLookup } from './service-lookup';
import { ServiceReader } from './service-reader';
import { Teacher } from './teacher';

@Module({
  imports: [PlatformModule, StoreModule],
  providers: [
    LessonEvidenceReader,
    Teacher,
    DecisionRecorder,
    Routing,
    ServiceLookup,
    ServiceReader,
  ],
  exports: [Teacher, DecisionRecorder, Routing, ServiceLookup, ServiceReader],
})
export class RoutingModule {}
