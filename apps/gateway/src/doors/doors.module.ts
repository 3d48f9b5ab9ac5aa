import { Module } from '@nestjs/common';
import { CallsModule } from '../calls/calls.module';
import { AuthModule } from '../platform/auth/auth.module';
import { PlatformModule } from '../platform/platform.module';
import { StoreModule } from '../platform/store.module';
import { PublishingModule } from '../publishing/publishing.module';
import { RoutingModule } from '../routing/routing.module';
import { A2aController } from './a2a/a2a.controller';
import { ArdRegistry } from './ard/ard-registry';
import { ArdController } from './ard/ard.controller';
import { DelegateController } from './delegate/delegate.controller';
import { DelegateModule } from './delegate/delegate.module';
import { DoorQueriesFactory } from './door-queries';
import { McpRegistryController } from './mcp-registry/mcp-registry.controller';
import { ServerIndex } from './mcp-registry/server-index';
import { McpController } from './mcp/mcp.controller';
import { OwnCardsController } from './own-cards/own-cards.controller';
import { OwnDocuments } from './own-cards/own-documents';
import { ToolsetsModule } from './toolsets/toolsets.module';

@Module({
  imports: [
    PlatformModule,
    StoreModule,
    AuthModule,
    CallsModule,
    PublishingModule,
    RoutingModule,
    DelegateModule,
    ToolsetsModule,
  ],
  controllers: [
    A2aController,
    ArdController,
    DelegateController,
    McpController,
    McpRegistryController,
    OwnCardsController,
  ],
  providers: [ArdRegistry, DoorQueriesFactory, OwnDocuments, ServerIndex],
})
export class DoorsModule {}
