import { Module } from '@nestjs/common';
import { ConsoleFiles, findBuild } from './console-files';
import { ConsoleController } from './console.controller';

@Module({
  controllers: [ConsoleController],
  providers: [{ provide: ConsoleFiles, useFactory: () => ConsoleFiles.load(findBuild()) }],
})
export class ConsoleModule {}
