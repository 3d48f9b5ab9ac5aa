import { Controller, Get, Inject, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { OwnDocuments } from './own-documents';

/** Waypost's own cards, at every path where a client or a scanner looks for them. */
@Controller()
export class OwnCardsController {
  constructor(@Inject(OwnDocuments) private readonly own: OwnDocuments) {}

  @Get(['/agents/waypost', '/agents/waypost/ai-card.json'])
  aiCard(@Res() reply: FastifyReply): void {
    this.own.document('ai').send(reply);
  }

  @Get([
    '/.well-known/agent-card.json',
    '/.well-known/agent.json',
    '/a2a/.well-known/agent-card.json',
    '/agents/waypost/.well-known/agent-card.json',
    '/agents/waypost/.well-known/agent.json',
  ])
  agentCard(@Res() reply: FastifyReply): void {
    this.own.document('a2a').send(reply);
  }

  @Get([
    '/mcp/server-card',
    '/.well-known/mcp/server-card',
    '/.well-known/mcp-server-card',
    '/agents/waypost/mcp/server-card',
  ])
  serverCard(@Res() reply: FastifyReply): void {
    this.own.document('mcp').send(reply);
  }

  @Get([
    '/.well-known/mcp/server-card.json',
    '/.well-known/mcp/server-cards.json',
    '/.well-known/mcp.json',
  ])
  olderServerCard(@Res() reply: FastifyReply): void {
    this.own.document('olderMcp').send(reply);
  }

  @Get('/ard')
  registry(@Res() reply: FastifyReply): void {
    this.own.document('registry').send(reply);
  }
}
