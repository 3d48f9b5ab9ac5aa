import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { Body, Controller, Get, Inject, Options, Post, Res } from '@nestjs/common';
import type { Caller } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { ToolCaller } from '../../calls/tools/tool-caller';
import type { ToolCallContext } from '../../calls/tools/tool-caller';
import { Access, CurrentCaller } from '../../platform/auth/access';
import { tokenOf } from '../../platform/auth/authenticator';
import { Throttle } from '../../platform/auth/throttle';
import { ErrorFormats } from '../../platform/http/error-formats';
import { HttpError } from '../../platform/http/http-error';
import { bodyTextOf } from '../../platform/http/json-body';
import { admitOrigin } from '../../platform/http/origin';
import { StoreMirror } from '../../platform/store-mirror';
import { pageDocument } from '../../publishing/site/page';
import { Delegates } from '../delegate/delegates';
import { DoorQueriesFactory } from '../door-queries';
import { jsonRpcErrorFormat } from '../error-formats';
import { OwnDocuments } from '../own-cards/own-documents';
import { batchQueries } from './batch-queries';
import { connectPage } from './connect-page';
import { DirectAnswer, directCallIn, objectTextAt } from './direct-call';
import type { DirectCall } from './direct-call';
import { messagesIn, takeOver } from './mcp-request';
import { createMcpServer, serverInfoOf } from './mcp-server';
import { errorResult, parseArguments } from './run-tool';
import { callInputSchema } from './tools';

@Controller('mcp')
export class McpController {
  constructor(
    @Inject(DoorQueriesFactory) private readonly queries: DoorQueriesFactory,
    @Inject(ToolCaller) private readonly toolCaller: ToolCaller,
    @Inject(Delegates) private readonly delegates: Delegates,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(OwnDocuments) private readonly own: OwnDocuments,
    @Inject(Throttle) private readonly throttle: Throttle,
    @Inject(ErrorFormats) errorFormats: ErrorFormats,
  ) {
    errorFormats.register('/mcp', jsonRpcErrorFormat);
  }

  /** It keeps no sessions, so any replica can take any request. */
  @Post()
  @Access('anonymous', { costly: true, isResource: true })
  async call(
    @Body() body: unknown,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { settings } = this.mirror;
    const cors = admitOrigin(reply, settings);
    const { headers } = reply.request.raw;
    // Admission has counted only the first message of a batch.
    const uncounted = messagesIn(body, headers).length - 1;
    for (let count = 0; caller.role === 'anonymous' && count < uncounted; count++)
      await this.throttle.countAnonymous(reply.request);
    takeOver(reply, cors);
    const who = {
      caller,
      token: tokenOf(reply.request),
      trace: headers as ToolCallContext['trace'],
    };
    const direct = settings.mcp.call ? directCallIn(body, headers) : undefined;
    if (direct?.name === 'call_tool') return this.callTool(direct, who, reply);

    const own = this.queries.for(caller);
    const queries = Array.isArray(body) ? batchQueries(own) : own;
    const handler = createMcpHandler(
      () =>
        createMcpServer({
          settings,
          card: this.own.olderMcpCard,
          queries,
          callTool: (input, signal) => this.toolCaller.call(input, { ...who, signal }),
          delegate: this.delegates.for({
            ...who,
            headers,
            // An agent may take minutes, which must not keep searches waiting.
            onAdmitted: () => this.throttle.releaseSlot(reply),
          }),
        }),
      // No notification is offered, so a subscription is acknowledged and ended, and keeps no stream.
      { maxSubscriptions: 1 },
    );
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

  private async callTool(
    call: DirectCall,
    who: Omit<ToolCallContext, 'signal'>,
    reply: FastifyReply,
  ): Promise<void> {
    const answer = new DirectAnswer(reply.raw, call, serverInfoOf(this.mirror.settings));
    const { signal, onProgress } = answer;
    try {
      const { service, tool } = parseArguments(callInputSchema, call.params.arguments);
      const input =
        objectTextAt(bodyTextOf(reply.request), ['params', 'arguments', 'arguments']) ?? '{}';
      const context = { ...who, messageTrace: call.meta, signal, onProgress };
      answer.end(await this.toolCaller.call({ service, tool, arguments: input }, context));
    } catch (error) {
      answer.end(
        JSON.stringify(errorResult(this.queries.for(who.caller).toHttpError(error).message)),
      );
    }
  }
}

function onlyPost(): HttpError {
  const message = 'This MCP server takes POST requests (Streamable HTTP), and opens no stream';
  return new HttpError(405, 'method-not-allowed', message, { headers: { allow: 'POST' } });
}
