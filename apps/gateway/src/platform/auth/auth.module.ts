import { Global, Module } from '@nestjs/common';
import { Admission } from './admission';
import { ApiTurns } from './api-turns';
import { Authenticator } from './authenticator';
import { CallerAddresses } from './caller-addresses';
import { Throttle } from './throttle';
import { TokenWatch } from './token-watch';

@Global()
@Module({
  providers: [Admission, ApiTurns, Authenticator, CallerAddresses, Throttle, TokenWatch],
  exports: [Authenticator, CallerAddresses, Throttle, TokenWatch],
})
export class AuthModule {}
