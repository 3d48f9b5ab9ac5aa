import { Module } from '@nestjs/common';
import { FinderModule } from '../../routing/finder.module';
import { OwnModule } from '../own-cards/own.module';
import { McpController } from './mcp.controller';
import { ToolCaller } from '../../calls/tool-caller';

@Module({
  imports: [FinderModule, OwnModule],
  controllers: [McpController],
  providers: [ToolCaller],
})
export class McpModule {}
