import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, InMemoryServerEventBus } from '@modelcontextprotocol/server';
import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  Inject,
  Options,
  Param,
  Post,
  Res,
} from '@nestjs/common';
import { isJsonObject } from '@waypost/model';
import type { Caller, ToolsetDeclaration } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import type { FastifyReply } from 'fastify';
import { ToolsetTools } from '../../calls/tools/toolset-tools';
import type { ToolList } from '../../calls/tools/toolset-tools';
import { Access, CurrentCaller } from '../../platform/auth/access';
import { withChallenge } from '../../platform/auth/own-resources';
import { Throttle } from '../../platform/auth/throttle';
import { ErrorFormats } from '../../platform/http/error-formats';
import { HttpError, notFound, unauthenticated } from '../../platform/http/http-error';
import { admitOrigin } from '../../platform/http/origin';
import { whenClosed } from '../../platform/http/when-closed';
import { StoreMirror } from '../../platform/store-mirror';
import { reachableToolset } from '../../platform/toolset-access';
import { jsonRpcErrorFormat } from '../error-formats';
import { EVENT_STREAM_HEADERS, eventOf, KEEP_ALIVE, KEEP_ALIVE_MS } from '../event-stream';
import { directCallIn } from '../mcp/direct-call';
import { messagesIn, takeOver } from '../mcp/mcp-request';
import { ListWatch } from './list-watch';
import { ToolsetCalls } from './toolset-calls';
import { createToolsetServer } from './toolset-server';
import { newSessionId } from './toolset-session';

const LIST_CHANGED = eventOf('{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}');

/** Each toolset is an MCP server. It keeps nothing between requests, so any replica can take any. */
@Controller('toolsets/:name/mcp')
export class ToolsetController {
  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(ToolsetTools) private readonly tools: ToolsetTools,
    @Inject(ToolsetCalls) private readonly calls: ToolsetCalls,
    @Inject(ListWatch) private readonly watch: ListWatch,
    @Inject(Throttle) private readonly throttle: Throttle,
    @Inject(ErrorFormats) errorFormats: ErrorFormats,
  ) {
    errorFormats.register('/toolsets', jsonRpcErrorFormat);
  }

  @Post()
  @Access('anonymous', { isResource: true })
  async call(
    @Param('name') name: string,
    @Body() body: unknown,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const cors = admitOrigin(reply, this.mirror.settings);
    const { headers } = reply.request.raw;
    for (
      let left = messagesIn(body, headers).length;
      caller.role === 'anonymous' && left > 0;
      left--
    )
      await this.throttle.countAnonymous(reply.request, 'read');
    const { toolset, list } = this.open(name, caller);
    const serverInfo = { name, title: toolset.title, version: VERSION };
    const request = { reply, caller, tools: list.tools, serverInfo };
    const direct = directCallIn(body, headers);
    if (direct) {
      takeOver(reply, cors);
      return this.calls.answer(direct, request);
    }

    await this.calls.followUp(body, request);
    const bus = new InMemoryServerEventBus();
    const { method, params } = isJsonObject(body) ? body : ({} as Record<string, unknown>);
    if (method === 'subscriptions/listen')
      this.watch.add(reply.raw, {
        toolset: name,
        caller,
        onChange: () => bus.publish({ kind: 'tools_list_changed' }),
      });
    takeOver(reply, cors);
    if (method === 'initialize' && isJsonObject(params))
      reply.raw.setHeader('mcp-session-id', newSessionId(params.capabilities));
    const handler = createMcpHandler(
      () => createToolsetServer(toolset, list, request, this.calls),
      { bus },
    );
    await toNodeHandler(handler)(reply.request.raw, reply.raw, body);
  }

  /** The stream on which a client of an older revision hears that the list has changed. */
  @Get()
  @Access('anonymous', { isResource: true })
  listen(
    @Param('name') name: string,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): void {
    const cors = admitOrigin(reply, this.mirror.settings);
    this.open(name, caller);
    const { method, headers } = reply.request;
    if (
      method !== 'GET' ||
      !headers.accept?.includes('text/event-stream') ||
      !headers['mcp-session-id']
    ) {
      const message = 'This is an MCP server (Streamable HTTP). Give its URL to your MCP host.';
      throw new HttpError(405, 'method-not-allowed', message, { headers: { allow: 'POST' } });
    }
    const response = reply.raw;
    this.watch.add(response, {
      toolset: name,
      caller,
      onChange: () => response.write(LIST_CHANGED),
    });
    takeOver(reply, cors);
    response.writeHead(200, EVENT_STREAM_HEADERS).write(KEEP_ALIVE);
    const keepAlive = setInterval(() => response.write(KEEP_ALIVE), KEEP_ALIVE_MS);
    whenClosed(response, () => clearInterval(keepAlive));
  }

  /** No session is kept, so there is nothing to end. */
  @Delete()
  @HttpCode(204)
  endSession(@Res({ passthrough: true }) reply: FastifyReply): void {
    admitOrigin(reply, this.mirror.settings);
  }

  @Options()
  @HttpCode(204)
  preflight(@Res({ passthrough: true }) reply: FastifyReply): void {
    admitOrigin(reply, this.mirror.settings);
  }

  /** A stock client signs in only after a 401, so an anonymous one that would get no tools gets that. */
  private open(name: string, caller: Caller): { toolset: ToolsetDeclaration; list: ToolList } {
    const { settings } = this.mirror;
    const toolset = reachableToolset(this.mirror, name, caller);
    const list = toolset && this.tools.for(toolset, caller);
    if (settings.oidc && caller.role === 'anonymous' && !list?.tools.size)
      throw withChallenge(
        unauthenticated('Sign in to use this toolset'),
        `/toolsets/${name}/mcp`,
        settings,
      );
    if (!toolset || !list) throw notFound('toolset');
    return { toolset, list };
  }
}
