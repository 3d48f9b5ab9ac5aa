import { Controller, Get, Inject, Options, Param, Query, Req, Res } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import { ANONYMOUS } from '@waypost/model';
import type { Caller } from '@waypost/model';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Access, CurrentCaller } from '../platform/auth/access';
import { Authenticator } from '../platform/auth/authenticator';
import { FastPath } from '../platform/http/fast-path';
import { HttpError, notFound } from '../platform/http/http-error';
import { parseUrlInput } from '../platform/http/parse-input';
import { answerPreflight } from '../platform/http/prepared-document';
import type { PreparedDocument } from '../platform/http/prepared-document';
import { CARD_PATHS, Cards } from './cards';
import { Catalog, CATALOG_PATHS, catalogQuerySchema } from './catalog';

const CARD_ROUTE = '/agents/:name';
const CARD_URL = /^\/agents\/([a-z0-9-]+)(\/.*)$/;

@Controller()
export class DocumentsController implements OnModuleInit {
  constructor(
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(Cards) private readonly cards: Cards,
    @Inject(Authenticator) private readonly authenticator: Authenticator,
    @Inject(FastPath) private readonly fastPath: FastPath,
  ) {}

  onModuleInit(): void {
    this.fastPath.serve((url) => this.openDocument(url));
  }

  @Get(Object.values(CATALOG_PATHS))
  @Access('anonymous')
  sendCatalog(
    @CurrentCaller() caller: Caller,
    @Query() query: unknown,
    @Res() reply: FastifyReply,
  ): void {
    const name = reply.request.routeOptions.url === CATALOG_PATHS.ard ? 'ard' : 'ai-catalog';
    this.catalog
      .documentFor(caller, { name, ...parseUrlInput(catalogQuerySchema, query) })
      .send(reply);
  }

  /**
   * A stock client may send the service's own token along, so a public card is served without
   * checking any token.
   */
  @Get(Object.keys(CARD_PATHS).map((path) => CARD_ROUTE + path))
  async sendCard(
    @Param('name') name: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const path = request.routeOptions.url?.slice(CARD_ROUTE.length) ?? '';
    const card =
      this.cards.documentFor(ANONYMOUS, name, path) ??
      this.cards.documentFor(await this.callerOrAnonymous(request), name, path);
    if (!card) throw notFound('card');
    card.send(reply);
  }

  /** Other documents need no such route, but this path lies below the proxy's. */
  @Options(`${CARD_ROUTE}/mcp/server-card`)
  allowServerCard(@Res() reply: FastifyReply): void {
    answerPreflight(reply);
  }

  private openDocument(url: string): PreparedDocument | undefined {
    if (url === CATALOG_PATHS['ai-catalog'])
      return this.catalog.documentFor(ANONYMOUS, { name: 'ai-catalog' });
    if (url === CATALOG_PATHS.ard) return this.catalog.documentFor(ANONYMOUS, { name: 'ard' });
    const [, name, path] = CARD_URL.exec(url) ?? [];
    return name && path ? this.cards.documentFor(ANONYMOUS, name, path) : undefined;
  }

  private async callerOrAnonymous(request: FastifyRequest): Promise<Caller> {
    return this.authenticator.identify(request).catch((error: unknown) => {
      if (error instanceof HttpError && error.status === 401) return ANONYMOUS;
      throw error;
    });
  }
}
