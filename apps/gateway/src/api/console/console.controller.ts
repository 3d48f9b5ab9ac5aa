import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { HttpError, notFound } from '../../platform/http/http-error';
import { ConsoleFiles } from './console-files';
import { renderPage } from './console-page';

@Controller('/console')
export class ConsoleController {
  constructor(@Inject(ConsoleFiles) private readonly files: ConsoleFiles) {}

  @Get('assets/:name')
  sendAsset(@Param('name') name: string, @Res() reply: FastifyReply): void {
    const asset = this.files.assets.get(name);
    if (!asset) throw notFound('file');
    asset.send(reply);
  }

  /** Every view has its own URL, and each gets the same page. */
  @Get(['', '*'])
  sendPage(@Res() reply: FastifyReply): void {
    if (this.files.page === undefined) {
      throw new HttpError(404, 'console-not-built', 'The console is not built; run npm run build');
    }
    const { html, headers } = renderPage(this.files.page, reply.request.url);
    void reply.headers(headers).send(html);
  }
}
