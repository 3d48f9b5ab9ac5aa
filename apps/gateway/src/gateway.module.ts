import { Module } from '@nestjs/common';
import { ApiModule } from './api/api.module';
import { CallsModule } from './calls/calls.module';
import { DoorsModule } from './doors/doors.module';
import { AuthModule } from './platform/auth/auth.module';
import { HealthModule } from './platform/health/health.module';
import { PublishingModule } from './publishing/publishing.module';

@Module({
  imports: [ApiModule, DoorsModule, CallsModule, PublishingModule, AuthModule, HealthModule],
})
export class GatewayModule {}
