import { Module } from '@nestjs/common';
import { FinderModule } from '../../routing/finder.module';
import { A2aController } from './a2a.controller';

@Module({ imports: [FinderModule], controllers: [A2aController] })
export class A2aModule {}
