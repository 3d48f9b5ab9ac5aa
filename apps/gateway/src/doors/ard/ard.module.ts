import { Module } from '@nestjs/common';
import { ArdRegistry } from './ard-registry';
import { ArdController } from './ard.controller';

@Module({ controllers: [ArdController], providers: [ArdRegistry] })
export class ArdModule {}
