import { Module } from '@nestjs/common';
import { OwnDocuments } from './own-documents';
import { OwnController } from './own.controller';

@Module({ controllers: [OwnController], providers: [OwnDocuments], exports: [OwnDocuments] })
export class OwnModule {}
