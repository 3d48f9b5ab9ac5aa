import { Controller, Get, Inject, Module, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { PreparedDocument } from '../../platform/http/prepared-document';
import { PlatformModule } from '../../platform/platform.module';
import { StoreMirror } from '../../platform/store-mirror';
import { openApiDocument } from './openapi-document';

@Controller()
class OpenApiController {
  private document?: PreparedDocument;

  constructor(@Inject(StoreMirror) private readonly mirror: StoreMirror) {
    mirror.onChange(({ settings }) => {
      if (settings) this.document = undefined;
    });
  }

  @Get('/openapi.json')
  send(@Res() reply: FastifyReply): void {
    const { publicUrl } = this.mirror.settings.host;
    this.document ??= new PreparedDocument(JSON.stringify(openApiDocument(publicUrl)), {
      contentType: 'application/json',
    });
    this.document.send(reply);
  }
}

@Module({ imports: [PlatformModule], controllers: [OpenApiController] })
export class OpenApiModule {}
