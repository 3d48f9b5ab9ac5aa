import { Module } from '@nestjs/common';
import { CallsModule } from '../../calls/calls.module';
import { PlatformModule } from '../../platform/platform.module';
import { StoreModule } from '../../platform/store.module';
import { RoutingModule } from '../../routing/routing.module';
import { AgentFinder } from './agent-finder';
import { DelegatedMessages } from './delegated-messages';
import { DelegatedTasks } from './delegated-tasks';
import { Delegates } from './delegates';
import { Dispatcher } from './dispatcher';
import { MessageSender } from './message-sender';
import { ReplyRelay } from './reply-relay';

@Module({
  imports: [PlatformModule, StoreModule, CallsModule, RoutingModule],
  providers: [
    AgentFinder,
    DelegatedMessages,
    DelegatedTasks,
    Delegates,
    Dispatcher,
    MessageSender,
    ReplyRelay,
  ],
  exports: [Delegates],
})
export class DelegateModule {}
