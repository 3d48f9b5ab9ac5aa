import { Module } from '@nestjs/common';
import { AuthModule } from '../../platform/auth/auth.module';
import { PlatformModule } from '../../platform/platform.module';
import { StoreModule } from '../../platform/store.module';
import { BearerTokens } from './bearer-tokens';
import { SignInController } from './sign-in.controller';
import { SignIns } from './sign-ins';

@Module({
  imports: [AuthModule, PlatformModule, StoreModule],
  controllers: [SignInController],
  providers: [BearerTokens, SignIns],
})
export class SignInModule {}
