import { Module } from '@nestjs/common';
import type { DynamicModule } from '@nestjs/common';
import { A2aModule } from './doors/a2a/a2a.module';
import { ApiModule } from './api/api.module';
import { ArdModule } from './doors/ard/ard.module';
import { AuthModule } from './platform/auth/auth.module';
import { ConsoleModule } from './api/console/console.module';
import { CoreModule } from './platform/core.module';
import type { Core } from './platform/core.module';
import { HealthModule } from './platform/health/health.module';
import { McpRegistryModule } from './doors/mcp-registry/mcp-registry.module';
import { McpModule } from './doors/mcp/mcp.module';
import { OpenApiModule } from './api/openapi/openapi.module';
import { OwnModule } from './doors/own-cards/own.module';
import { ProxyModule } from './calls/proxy/proxy.module';
import { PublishingModule } from './publishing/publishing.module';
import { RoutingModule } from './routing/routing.module';
import { WaysInModule } from './publishing/site/ways-in.module';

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
