import { Module } from '@nestjs/common';
import { McpRegistryController } from './mcp-registry.controller';
import { ServerIndex } from './server-index';

@Module({ controllers: [McpRegistryController], providers: [ServerIndex] })
export class McpRegistryModule {}
