import { Controller, Get, Inject, Res } from '@nestjs/common';
import { ANONYMOUS } from '@waypost/model';
import type { Service, Settings } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { notFound } from '../../platform/http/http-error';
import { PreparedDocument } from '../../platform/http/prepared-document';
import { StoreMirror } from '../../platform/store-mirror';
import { frontPage } from './front-page';
import { linkHeader } from './links';
import { pageDocument } from './page';
import { apiCatalog, llmsTxt, robotsTxt, securityTxt } from './text-files';

const TEXT = 'text/plain; charset=utf-8';
const MARKDOWN = 'text/markdown; charset=utf-8';
const LINKSET = 'application/linkset+json; profile="https://www.rfc-editor.org/info/rfc9727"';

/** The front page and text files. They are the same for every caller, and need no store. */
@Controller()
export class SiteController {
  private readonly prepared = new Map<string, PreparedDocument>();

  constructor(@Inject(StoreMirror) private readonly mirror: StoreMirror) {
    mirror.onChange(({ published }) => {
      if (published) this.prepared.clear();
    });
  }

  @Get()
  home(@Res() reply: FastifyReply): void {
    const wantsMarkdown = /^text\/markdown/i.test(reply.request.headers.accept ?? '');
    const document = wantsMarkdown
      ? this.cached('markdown', (settings, services) =>
          this.linked(llmsTxt(settings, services), MARKDOWN, { vary: 'Accept, Accept-Encoding' }),
        )
      : this.cached('page', (settings, services) =>
          pageDocument(settings, frontPage(settings, services)),
        );
    document.send(reply);
  }

  @Get('llms.txt')
  llms(@Res() reply: FastifyReply): void {
    this.cached('llms', (settings, services) =>
      this.linked(llmsTxt(settings, services), TEXT),
    ).send(reply);
  }

  @Get('robots.txt')
  robots(@Res() reply: FastifyReply): void {
    this.cached('robots', (settings) => this.linked(robotsTxt(settings), TEXT)).send(reply);
  }

  @Get('.well-known/api-catalog')
  apis(@Res() reply: FastifyReply): void {
    this.cached('apis', (settings, services) =>
      this.linked(JSON.stringify(apiCatalog(settings, services)), LINKSET),
    ).send(reply);
  }

  @Get('.well-known/security.txt')
  security(@Res() reply: FastifyReply): void {
    const text = securityTxt(this.mirror.settings, new Date());
    if (!text) throw notFound('document');
    new PreparedDocument(text, { contentType: TEXT }).send(reply);
  }

  @Get('.well-known/ucp')
  ucp(@Res() reply: FastifyReply): void {
    const { ucp } = this.mirror.settings;
    if (!ucp) throw notFound('document');
    this.cached('ucp', () => this.linked(JSON.stringify(ucp.profile), 'application/json')).send(
      reply,
    );
  }

  private cached(
    key: string,
    make: (settings: Settings, services: Service[]) => PreparedDocument,
  ): PreparedDocument {
    let document = this.prepared.get(key);
    if (!document) {
      const services = this.mirror.listed(ANONYMOUS).map(({ record }) => record);
      this.prepared.set(key, (document = make(this.mirror.settings, services)));
    }
    return document;
  }

  private linked(content: string, contentType: string, headers = {}): PreparedDocument {
    const link = linkHeader(this.mirror.settings);
    return new PreparedDocument(content, { contentType, headers: { link, ...headers } });
  }
}
