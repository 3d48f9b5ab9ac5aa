import { Module } from '@nestjs/common';
import { AuthModule } from '../platform/auth/auth.module';
import { PlatformModule } from '../platform/platform.module';
import { Cards } from './cards';
import { Catalog } from './catalog';
import { DocumentsController } from './documents.controller';
import { KeysController } from './keys.controller';
import { SiteController } from './site/site.controller';
import { SkillsController } from './skills.controller';

@Module({
  imports: [PlatformModule, AuthModule],
  controllers: [DocumentsController, KeysController, SiteController, SkillsController],
  providers: [Catalog, Cards],
  exports: [Catalog],
})
export class PublishingModule {}
