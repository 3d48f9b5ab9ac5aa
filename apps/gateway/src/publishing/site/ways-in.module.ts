import { Module } from '@nestjs/common';
import { WaysInController } from './ways-in.controller';

@Module({ controllers: [WaysInController] })
export class WaysInModule {}
