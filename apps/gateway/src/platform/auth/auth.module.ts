import { Module } from '@nestjs/common';
import { PlatformModule } from '../platform.module';
import { StoreModule } from '../store.module';
import { Admission } from './admission';
import { ApiConcurrencyLimit } from './api-concurrency-limit';
import { Authenticator } from './authenticator';
import { CallerAddresses } from './caller-addresses';
import { Throttle } from './throttle';
import { TokenWatch } from './token-watch';

@Module({
  imports: [PlatformModule, StoreModule],
  providers: [Admission, ApiConcurrencyLimit, Authenticator, CallerAddresses, Throttle, TokenWatch],
  exports: [Authenticator, CallerAddresses, Throttle, TokenWatch],
})
export class AuthModule {}
