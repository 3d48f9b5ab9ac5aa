import { Global, Module } from '@nestjs/common';
import { Admission } from './admission';
import { Authenticator } from './authenticator';
import { Throttle } from './throttle';

@Global()
@Module({ providers: [Admission, Authenticator, Throttle], exports: [Authenticator] })
export class AuthModule {}
