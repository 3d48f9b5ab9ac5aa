import { Global, Module } from '@nestjs/common';
import { ActivityController } from './activity/activity.controller';
import { AddressCheck } from './address-check';
import { BackupController } from './admin/backup.controller';
import { TokensController } from './admin/tokens.controller';
import { WebhooksController } from './admin/webhooks.controller';
import { ApplyController } from './apply/apply.controller';
import { Proposals } from './apply/proposals';
import { Rehearsal } from './apply/rehearsal';
import { ChecksController } from './checks/checks.controller';
import { Previews } from './checks/previews';
import { Validator } from './checks/validator';
import { ProgressController } from './progress.controller';
import { DeclarationsController } from './services/declarations.controller';
import { InterventionsController } from './services/interventions.controller';
import { ServiceFinder } from './services/service-finder';
import { ServicesController } from './services/services.controller';
import { BlocksController } from './sources/blocks.controller';
import { SourceAdder } from './sources/source-adder';
import { SourcesController } from './sources/sources.controller';

@Global()
@Module({
  controllers: [
    ActivityController,
    ApplyController,
    BackupController,
    BlocksController,
    ChecksController,
    DeclarationsController,
    InterventionsController,
    ProgressController,
    ServicesController,
    SourcesController,
    TokensController,
    WebhooksController,
  ],
  providers: [AddressCheck, Previews, Proposals, Rehearsal, ServiceFinder, SourceAdder, Validator],
  exports: [ServiceFinder],
})
export class ApiModule {}
