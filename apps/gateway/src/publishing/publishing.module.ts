import { Global, Module } from '@nestjs/common';
import { Cards } from './cards';
import { Catalog } from './catalog';
import { DocumentsController } from './documents.controller';
import { KeysController } from './keys.controller';

@Global()
@Module({
  controllers: [DocumentsController, KeysController],
  providers: [Catalog, Cards],
  exports: [Catalog],
})
export class PublishingModule {}
