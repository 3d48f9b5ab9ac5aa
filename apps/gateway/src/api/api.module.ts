import { Module } from '@nestjs/common';
import { CallsModule } from '../calls/calls.module';
import { RecordModule } from '../calls/record/record.module';
import { AuditModule } from '../platform/audit/audit.module';
import { PlatformModule } from '../platform/platform.module';
import { StoreModule } from '../platform/store.module';
import { RoutingModule } from '../routing/routing.module';
import { AttentionReader } from './activity/attention';
import { ChangesController } from './activity/changes.controller';
import { OverviewController } from './activity/overview.controller';
import { ProgressController } from './activity/progress.controller';
import { StatusController } from './activity/status.controller';
import { AddressCheck } from './address-check';
import { AuditController } from './admin/audit.controller';
import { BackupController } from './admin/backup.controller';
import { TokensController } from './admin/tokens.controller';
import { WebhookTester } from './admin/webhook-tester';
import { WebhooksController } from './admin/webhooks.controller';
import { ApplyController } from './apply/apply.controller';
import { PlannedChangesReader } from './apply/planned-changes';
import { Planner } from './apply/planner';
import { Proposals } from './apply/proposals';
import { RoutingSimulator } from './apply/routing-simulator';
import { ChecksController } from './checks/checks.controller';
import { Previews } from './checks/previews';
import { SecretUseAudit } from './checks/secret-use-audit';
import { Validator } from './checks/validator';
import { ConsoleModule } from './console/console.module';
import { GapsController } from './gaps.controller';
import { BreakageFinder } from './impact/breakage-finder';
import { DriftController } from './impact/drift.controller';
import { ImpactAssessor } from './impact/impact-assessor';
import { NeedTracer } from './impact/need-tracer';
import { RecentNeeds } from './impact/recent-needs';
import { ServiceChecker } from './impact/service-checker';
import { LessonsController } from './lessons.controller';
import { OpenApiModule } from './openapi/openapi.module';
import { RoutingController } from './routing.controller';
import { SecretsController } from './secrets.controller';
import { DeclarationsController } from './services/declarations.controller';
import { InterventionsController } from './services/interventions.controller';
import { ProvidersController } from './services/providers.controller';
import { ServicesController } from './services/services.controller';
import { UsageController } from './services/usage.controller';
import { SignInModule } from './sign-in/sign-in.module';
import { BlocksController } from './sources/blocks.controller';
import { SourceAdder } from './sources/source-adder';
import { SourcesController } from './sources/sources.controller';
import { SuggestionsController } from './suggestions.controller';
import { ToolsetsController } from './toolsets.controller';
import { TrialsController } from './trials/trials.controller';

@Module({
  imports: [
    PlatformModule,
    StoreModule,
    AuditModule,
    RoutingModule,
    CallsModule,
    RecordModule,
    ConsoleModule,
    OpenApiModule,
    SignInModule,
  ],
  controllers: [
    ApplyController,
    AuditController,
    BackupController,
    BlocksController,
    ChangesController,
    ChecksController,
    DeclarationsController,
    DriftController,
    GapsController,
    InterventionsController,
    LessonsController,
    OverviewController,
    ProgressController,
    ProvidersController,
    RoutingController,
    SecretsController,
    ServicesController,
    SourcesController,
    StatusController,
    SuggestionsController,
    TokensController,
    ToolsetsController,
    TrialsController,
    UsageController,
    WebhooksController,
  ],
  providers: [
    AddressCheck,
    AttentionReader,
    BreakageFinder,
    ImpactAssessor,
    NeedTracer,
    PlannedChangesReader,
    Planner,
    Previews,
    SecretUseAudit,
    Proposals,
    RecentNeeds,
    RoutingSimulator,
    ServiceChecker,
    SourceAdder,
    Validator,
    WebhookTester,
  ],
})
export class ApiModule {}
