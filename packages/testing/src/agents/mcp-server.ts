import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { Server as SessionServer } from '@modelcontextprotocol/sdk/server/index.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpHandler, Server as StatelessServer } from '@modelcontextprotocol/server';
import type { JsonObject } from '@waypost/model';
import { LoopbackServer } from '../loopback-server';
import { mcpMethods } from './mcp-methods';
import type { McpContent, ToolContext } from './mcp-methods';
import { answerUnauthorized } from './protection';
import type { Protection } from './protection';

export interface McpServerOptions extends McpContent {
  /**
   * `both` (the default) is stateless and takes either revision, `sessions` takes `initialize`
   * only, `modern` takes 2026-07-28 only, and `sse` is the old HTTP+SSE transport.
   */
  speaks?: 'both' | 'sessions' | 'modern' | 'sse';
  protection?: Protection;
}

type Notify = (notification: { method: 'notifications/progress'; params: never }) => Promise<void>;

const CAPABILITIES = { tools: {}, prompts: {}, resources: {} };

class InputRequired extends Error {
  constructor(readonly params: JsonObject) {
    super('The tool needs input');
  }
}

/** An MCP server on the official SDKs, at /mcp. */
export class McpTestServer extends LoopbackServer {
  /** Each `tools/call` that it got. */
  readonly calls: JsonObject[] = [];
  /** The sessions that are open. */
  readonly sessions = new Map<string, StreamableHTTPServerTransport | SSEServerTransport>();
  private readonly stateless = {
    both: toNodeHandler(createMcpHandler(() => this.statelessServer())),
    modern: toNodeHandler(createMcpHandler(() => this.statelessServer(), { legacy: 'reject' })),
  };

  /** The options may be changed while it runs. */
  constructor(readonly options: McpServerOptions) {
    super();
  }

  get endpoint(): string {
    return `${this.origin}/mcp`;
  }

  protected async answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { speaks = 'both', protection } = this.options;
    if (answerUnauthorized(protection, this.endpoint, request, response)) return;
    const { pathname, searchParams } = new URL(request.url ?? '', this.origin);
    const session = this.sessions.get(
      searchParams.get('sessionId') ?? String(request.headers['mcp-session-id']),
    );
    if (session instanceof SSEServerTransport) return session.handlePostMessage(request, response);
    if (pathname !== '/mcp') return response.writeHead(404).end();
    if (session) return session.handleRequest(request, response);
    if (speaks === 'sessions') return this.openSession(request, response);
    if (speaks !== 'sse') return this.stateless[speaks](request, response);
    return request.method === 'GET' ? this.openStream(response) : response.writeHead(405).end();
  }

  private async openSession(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void this.sessions.set(id, transport),
      onsessionclosed: (id) => void this.sessions.delete(id),
    });
    await this.sessionServer().connect(transport);
    await transport.handleRequest(request, response);
  }

  private async openStream(response: ServerResponse): Promise<void> {
    const transport = new SSEServerTransport('/messages', response);
    this.sessions.set(transport.sessionId, transport);
    response.once('close', () => this.sessions.delete(transport.sessionId));
    await this.sessionServer().connect(transport);
  }

  private sessionServer(): SessionServer {
    const server = new SessionServer(...this.identity());
    server.fallbackRequestHandler = (request, { sendNotification, signal }) =>
      this.run(request, sendNotification, signal, (params) => server.elicitInput(params as never));
    return server;
  }

  private statelessServer(): StatelessServer {
    const server = new StatelessServer(...this.identity());
    for (const method of Object.keys(mcpMethods(this.options, this.calls))) {
      server.setRequestHandler(method as 'tools/call', (request, { mcpReq }) => {
        const elicit: ToolContext['elicit'] = async (params) => {
          const given = mcpReq.inputResponses?.question;
          if (given) return given as JsonObject;
          throw new InputRequired(params);
        };
        return this.run(request, mcpReq.notify, mcpReq.signal, elicit).catch((error: unknown) => {
          if (!(error instanceof InputRequired)) throw error;
          const question = { method: 'elicitation/create', params: error.params };
          return { resultType: 'input_required', inputRequests: { question } } as never;
        });
      });
    }
    return server;
  }

  private identity(): [{ name: string; version: string }, JsonObject] {
    const { name = 'echo', instructions } = this.options;
    return [
      { name, version: '1.0.0' },
      { capabilities: CAPABILITIES, instructions },
    ];
  }

  private async run(
    { method, params = {} }: { method: string; params?: JsonObject },
    notify: Notify,
    signal: AbortSignal,
    elicit: ToolContext['elicit'],
  ): Promise<never> {
    const answer = mcpMethods(this.options, this.calls)[method];
    if (!answer) throw Object.assign(new Error('Method not found'), { code: -32601 });
    const progressToken = (params._meta as JsonObject | undefined)?.progressToken;
    const progress = async (step: number): Promise<void> => {
      if (progressToken === undefined) return;
      const notice = { progressToken, progress: step } as never;
      await notify({ method: 'notifications/progress', params: notice });
    };
    // Each SDK has a result type of its own for every method.
    return (await answer(params, { progress, elicit, signal })) as never;
  }
}

export function startMcpServer(options: McpServerOptions = {}): Promise<McpTestServer> {
  return new McpTestServer(options).start();
}
