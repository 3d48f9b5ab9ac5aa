import { Global, Module } from '@nestjs/common';
import { DecisionKeeper } from './decision-keeper';
import { Routing } from './routing';
import { RoutingController } from '../api/routing.controller';

@Global()
@Module({
  controllers: [RoutingController],
  providers: [Routing, DecisionKeeper],
  exports: [Routing],
})
export class RoutingModule {}
