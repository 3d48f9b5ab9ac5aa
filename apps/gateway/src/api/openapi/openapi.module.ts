import { Controller, Get, Inject, Module, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Directory } from '../../platform/directory';
import { ReadyDocument } from '../../platform/http/ready-document';
import { openApiDocument } from './openapi-document';

@Controller()
class OpenApiController {
  private document?: ReadyDocument;

  constructor(@Inject(Directory) private readonly directory: Directory) {
    directory.onChange(({ settings }) => {
      if (settings) this.document = undefined;
    });
  }

  @Get('/openapi.json')
  send(@Res() reply: FastifyReply): void {
    const { publicUrl } = this.directory.settings.host;
    this.document ??= new ReadyDocument(JSON.stringify(openApiDocument(publicUrl)), {
      contentType: 'application/json',
    });
    this.document.send(reply);
  }
}

@Module({ controllers: [OpenApiController] })
export class OpenApiModule {}
