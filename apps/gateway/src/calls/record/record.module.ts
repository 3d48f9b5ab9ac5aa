import { Module } from '@nestjs/common';
import { CallHealthModule } from '../../platform/call-health.module';
import { PlatformModule } from '../../platform/platform.module';
import { StoreModule } from '../../platform/store.module';
import { CallLog } from './call-log';
import { CallMetrics } from './call-metrics';
import { CallRecorder } from './call-recorder';
import { UsageWriter } from './usage-writer';

@Module({
  imports: [PlatformModule, StoreModule, CallHealthModule],
  providers: [CallLog, CallMetrics, CallRecorder, UsageWriter],
  exports: [CallRecorder, UsageWriter],
})
export class RecordModule {}
