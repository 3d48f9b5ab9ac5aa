import { Module } from '@nestjs/common';
import { PlatformModule } from '../platform/platform.module';
import { ProxyModule } from './proxy/proxy.module';
import { ToolCaller } from './tool-caller';

@Module({ imports: [PlatformModule, ProxyModule], providers: [ToolCaller], exports: [ToolCaller] })
export class CallsModule {}
