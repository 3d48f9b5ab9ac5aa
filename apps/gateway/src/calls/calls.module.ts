import { Module } from '@nestjs/common';
import { PlatformModule } from '../platform/platform.module';
import { CallGateModule } from './call-gate.module';
import { ProxyModule } from './proxy/proxy.module';
import { SessionPool } from './tools/session-pool';
import { ToolCaller } from './tools/tool-caller';
import { ToolSender } from './tools/tool-sender';

@Module({
  imports: [PlatformModule, CallGateModule, ProxyModule],
  providers: [SessionPool, ToolCaller, ToolSender],
  exports: [ToolCaller],
})
export class CallsModule {}
