import { Module } from '@nestjs/common';
import { PlatformModule } from '../platform/platform.module';
import { AgentCaller } from './agents/agent-caller';
import { CallGateModule } from './call-gate.module';
import { ProxyModule } from './proxy/proxy.module';
import { SessionPool } from './tools/session-pool';
import { ToolCaller } from './tools/tool-caller';
import { ToolSender } from './tools/tool-sender';
import { ToolsetTools } from './tools/toolset-tools';

@Module({
  imports: [PlatformModule, CallGateModule, ProxyModule],
  providers: [AgentCaller, SessionPool, ToolCaller, ToolSender, ToolsetTools],
  exports: [AgentCaller, ToolCaller, ToolsetTools],
})
export class CallsModule {}
