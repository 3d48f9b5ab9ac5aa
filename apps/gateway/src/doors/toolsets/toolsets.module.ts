import { Module } from '@nestjs/common';
import { CallsModule } from '../../calls/calls.module';
import { AuthModule } from '../../platform/auth/auth.module';
import { PlatformModule } from '../../platform/platform.module';
import { StoreModule } from '../../platform/store.module';
import { PublishingModule } from '../../publishing/publishing.module';
import { FollowUps } from './follow-ups';
import { ListWatch } from './list-watch';
import { ToolsetCalls } from './toolset-calls';
import { ToolsetCards } from './toolset-cards';
import { ToolsetCardsController } from './toolset-cards.controller';
import { ToolsetController } from './toolset.controller';

@Module({
  imports: [PlatformModule, StoreModule, AuthModule, CallsModule, PublishingModule],
  controllers: [ToolsetCardsController, ToolsetController],
  providers: [FollowUps, ListWatch, ToolsetCalls, ToolsetCards],
})
export class ToolsetsModule {}
