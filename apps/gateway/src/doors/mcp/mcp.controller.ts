import type { IncomingHttpHeaders } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { Body, Controller, Get, Inject, Options, Post, Res } from '@nestjs/common';
import type { Caller } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { ToolCaller } from '../../calls/tool-caller';
import { Access, CurrentCaller } from '../../platform/auth/access';
import { Throttle } from '../../platform/auth/throttle';
import { ErrorFormats } from '../../platform/http/error-formats';
import { HttpError } from '../../platform/http/http-error';
import { admitOrigin } from '../../platform/http/origin';
import { StoreMirror } from '../../platform/store-mirror';
import { pageDocument } from '../../publishing/site/page';
import { DoorQueriesFactory } from '../door-queries';
import { jsonRpcErrorFormat } from '../error-formats';
import { OwnDocuments } from '../own-cards/own-documents';
import { batchQueries } from './batch-queries';
import { connectPage } from './connect-page';
import { createMcpServer } from './mcp-server';

const MAX_BATCH = 100;

@Controller('mcp')
export class McpController {
  constructor(
    @Inject(DoorQueriesFactory) private readonly queries: DoorQueriesFactory,
    @Inject(ToolCaller) private readonly toolCaller: ToolCaller,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(OwnDocuments) private readonly own: OwnDocuments,
    @Inject(Throttle) private readonly throttle: Throttle,
    @Inject(ErrorFormats) errorFormats: ErrorFormats,
  ) {
    errorFormats.register('/mcp', jsonRpcErrorFormat);
  }

  /** It keeps no sessions, so any replica can take any request. */
  @Post()
  @Access('anonymous', { costly: true })
  async call(
    @Body() body: unknown,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { settings } = this.mirror;
    const cors = admitOrigin(reply, settings);
    if (body === undefined) throw new HttpError(400, 'invalid-json', 'The body is empty');
    if (Array.isArray(body) && body.length > MAX_BATCH)
      throw new HttpError(400, 'invalid-input', `The limit is ${MAX_BATCH} messages in a batch`);
    // Revision 2025-03-26 has batches. Admission has counted only their first message.
    const uncounted = Array.isArray(body) && caller.role === 'anonymous' ? body.length - 1 : 0;
    for (let count = 0; count < uncounted; count++)
      await this.throttle.countAnonymous(reply.request);
    const own = this.queries.for(caller);
    const queries = Array.isArray(body) ? batchQueries(own) : own;
    const handler = createMcpHandler(
      () =>
        createMcpServer({
          settings,
          card: this.own.olderMcpCard,
          queries,
          callTool: (input, signal) => this.toolCaller.call(input, caller, signal),
        }),
      // Nothing here ever changes in mid-connection, and an idle stream would use up a caller's slot.
      { maxSubscriptions: 0 },
    );
    spellOutAccept(reply.request.raw.headers);
    reply.hijack();
    reply.raw.setHeaders(new Map(Object.entries({ ...cors, 'x-request-id': reply.request.id })));
    await toNodeHandler(handler)(reply.request.raw, reply.raw, body);
  }

  /** A person gets the page. An MCP client asks for a stream, and learns that there is none. */
  @Get()
  page(@Res() reply: FastifyReply): void {
    const { settings } = this.mirror;
    admitOrigin(reply, settings);
    if (!reply.request.headers.accept?.includes('text/html')) throw onlyPost();
    pageDocument(settings, connectPage(settings)).send(reply);
  }

  @Options()
  preflight(@Res() reply: FastifyReply): void {
    admitOrigin(reply, this.mirror.settings);
    void reply.code(204).send();
  }
}

/** The SDK looks for both types by name, though a caller that takes anything takes them too. */
function spellOutAccept(headers: IncomingHttpHeaders): void {
  if (!headers.accept || headers.accept.includes('*/*')) {
    headers.accept = 'application/json, text/event-stream';
  }
}

function onlyPost(): HttpError {
  const message = 'This MCP server takes POST requests (Streamable HTTP), and opens no stream';
  return new HttpError(405, 'method-not-allowed', message, { headers: { allow: 'POST' } });
}
