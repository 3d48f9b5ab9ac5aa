import { Global, Module } from '@nestjs/common';
import { Admission } from './admission';
import { Authenticator } from './authenticator';
import { CallerAddresses } from './caller-addresses';
import { Throttle } from './throttle';

@Global()
@Module({
  providers: [Admission, Authenticator, CallerAddresses, Throttle],
  exports: [Authenticator, CallerAddresses, Throttle],
})
export class AuthModule {}
