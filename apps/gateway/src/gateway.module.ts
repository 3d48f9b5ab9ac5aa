import { Module } from '@nestjs/common';
import type { DynamicModule } from '@nestjs/common';
import { A2aModule } from './a2a/a2a.module';
import { ApiModule } from './api/api.module';
import { ArdModule } from './ard/ard.module';
import { AuthModule } from './auth/auth.module';
import { ConsoleModule } from './console/console.module';
import { CoreModule } from './core/core.module';
import type { Core } from './core/core.module';
import { HealthModule } from './health/health.module';
import { McpRegistryModule } from './mcp-registry/mcp-registry.module';
import { McpModule } from './mcp/mcp.module';
import { OpenApiModule } from './openapi/openapi.module';
import { OwnModule } from './own/own.module';
import { ProxyModule } from './proxy/proxy.module';
import { PublishingModule } from './publishing/publishing.module';
import { RoutingModule } from './routing/routing.module';
import { WaysInModule } from './ways-in/ways-in.module';

@Module({
  imports: [
    AuthModule,
    HealthModule,
    PublishingModule,
    RoutingModule,
    ApiModule,
    OpenApiModule,
    ConsoleModule,
    OwnModule,
    ArdModule,
    McpModule,
    A2aModule,
    McpRegistryModule,
    ProxyModule,
    WaysInModule,
  ],
})
export class GatewayModule {
  static of(core: Core): DynamicModule {
    return { module: GatewayModule, imports: [CoreModule.of(core)] };
  }
}
