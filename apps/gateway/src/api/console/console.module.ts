import { Module } from '@nestjs/common';
import { ConsoleController } from './console.controller';
import { ConsoleFiles, findBuild } from './console-files';

@Module({
  controllers: [ConsoleController],
  providers: [{ provide: ConsoleFiles, useFactory: () => ConsoleFiles.load(findBuild()) }],
})
export class ConsoleModule {}
