import { Module } from '@nestjs/common';
import { AuditModule } from '../../platform/audit/audit.module';
import { AuthModule } from '../../platform/auth/auth.module';
import { PlatformModule } from '../../platform/platform.module';
import { StoreModule } from '../../platform/store.module';
import { BearerTokens } from './bearer-tokens';
import { SignInController } from './sign-in.controller';
import { SignIns } from './sign-ins';

@Module({
  imports: [AuditModule, AuthModule, PlatformModule, StoreModule],
  controllers: [SignInController],
  providers: [BearerTokens, SignIns],
})
export class SignInModule {}
