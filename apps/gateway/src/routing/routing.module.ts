import { Module } from '@nestjs/common';
import { CallHealthModule } from '../platform/call-health.module';
import { PlatformModule } from '../platform/platform.module';
import { StoreModule } from '../platform/store.module';
import { DecisionRecorder } from './decision-recorder';
import { Gaps } from './gaps';
import { Judge } from './judge/judge';
import { LanguageModel } from './judge/language-model';
import { LessonSuggester } from './judge/lesson-suggester';
import { LessonEvidenceReader } from './lesson-evidence';
import { Routing } from './routing';
import { ServiceLookup } from './service-lookup';
import { ServiceReader } from './service-reader';
import { Teacher } from './teacher';

@Module({
  imports: [PlatformModule, StoreModule, CallHealthModule],
  providers: [
    Gaps,
    Judge,
    LanguageModel,
    LessonSuggester,
    LessonEvidenceReader,
    Teacher,
    DecisionRecorder,
    Routing,
    ServiceLookup,
    ServiceReader,
  ],
  exports: [
    Gaps,
    LessonSuggester,
    Teacher,
    DecisionRecorder,
    Routing,
    ServiceLookup,
    ServiceReader,
  ],
})
export class RoutingModule {}
