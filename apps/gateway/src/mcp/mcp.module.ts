import { Module } from '@nestjs/common';
import { FinderModule } from '../finder/finder.module';
import { OwnModule } from '../own/own.module';
import { McpController } from './mcp.controller';
import { ToolCaller } from './tool-caller';

@Module({
  imports: [FinderModule, OwnModule],
  controllers: [McpController],
  providers: [ToolCaller],
})
export class McpModule {}
