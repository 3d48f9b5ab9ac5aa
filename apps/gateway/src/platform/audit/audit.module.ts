import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module';
import { PlatformModule } from '../platform.module';
import { StoreModule } from '../store.module';
import { AuditRecorder } from './audit-recorder';
import { RequestAudit } from './request-audit';

@Module({
  imports: [PlatformModule, StoreModule, AuthModule],
  providers: [AuditRecorder, RequestAudit],
  exports: [AuditRecorder],
})
export class AuditModule {}
