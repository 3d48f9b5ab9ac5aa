import { Module } from '@nestjs/common';
import { AuthModule } from '../platform/auth/auth.module';
import { PlatformModule } from '../platform/platform.module';
import { CallCredentials } from './call-credentials';
import { CallGate } from './call-gate';
import { RecordModule } from './record/record.module';

/** What every way of calling a service needs. */
@Module({
  imports: [PlatformModule, AuthModule, RecordModule],
  providers: [CallCredentials, CallGate],
  exports: [CallCredentials, CallGate, RecordModule],
})
export class CallGateModule {}
