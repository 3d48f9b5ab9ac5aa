import { Module } from '@nestjs/common';
import { ServiceFinder } from '../api/services/service-finder';
import { Finders } from './finders';

@Module({ providers: [Finders, ServiceFinder], exports: [Finders] })
export class FinderModule {}
