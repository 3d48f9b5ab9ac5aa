import { Module } from '@nestjs/common';
import type { DynamicModule } from '@nestjs/common';
import { ApiModule } from './api/api.module';
import { AuthModule } from './auth/auth.module';
import { ConsoleModule } from './console/console.module';
import { CoreModule } from './core/core.module';
import type { Core } from './core/core.module';
import { HealthModule } from './health/health.module';
import { OpenApiModule } from './openapi/openapi.module';
import { PublishingModule } from './publishing/publishing.module';
import { RoutingModule } from './routing/routing.module';

@Module({
  imports: [
    AuthModule,
    HealthModule,
    PublishingModule,
    RoutingModule,
    ApiModule,
    OpenApiModule,
    ConsoleModule,
  ],
})
export class GatewayModule {
  static of(core: Core): DynamicModule {
    return { module: GatewayModule, imports: [CoreModule.of(core)] };
  }
}
