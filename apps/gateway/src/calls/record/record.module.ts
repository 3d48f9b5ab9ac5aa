import { Module } from '@nestjs/common';
import { CallRecorder } from './call-recorder';

@Module({ providers: [CallRecorder], exports: [CallRecorder] })
export class RecordModule {}
