import { Controller, Get, Inject, Param, Res } from '@nestjs/common';
import { MEDIA_TYPES } from '@waypost/cards';
import type { Caller } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { Access, CurrentCaller } from '../../platform/auth/access';
import { notFound } from '../../platform/http/http-error';
import { PreparedDocument } from '../../platform/http/prepared-document';
import { StoreMirror } from '../../platform/store-mirror';
import { reachableToolset } from '../../platform/toolset-access';
import { ToolsetCards } from './toolset-cards';

const TYPES = { ai: MEDIA_TYPES['ai-card'], mcp: MEDIA_TYPES.mcp };

@Controller('toolsets/:name')
export class ToolsetCardsController {
  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(ToolsetCards) private readonly cards: ToolsetCards,
  ) {}

  @Get(['', 'ai-card.json'])
  @Access('anonymous')
  aiCard(
    @Param('name') name: string,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): void {
    this.document(name, 'ai', caller).send(reply);
  }

  @Get('mcp/server-card')
  @Access('anonymous')
  serverCard(
    @Param('name') name: string,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): void {
    this.document(name, 'mcp', caller).send(reply);
  }

  private document(name: string, kind: keyof typeof TYPES, caller: Caller): PreparedDocument {
    const card =
      reachableToolset(this.mirror, name, caller) && this.cards.publicationOf(name)?.cards[kind];
    if (!card) throw notFound('card');
    return new PreparedDocument(card, {
      contentType: TYPES[kind],
      private: caller.role !== 'anonymous',
    });
  }
}
