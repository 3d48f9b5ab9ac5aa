import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { classifyInboundRequest } from '@modelcontextprotocol/server';
import { isJsonObject, membersOf } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { headerSays } from '@waypost/connectors';
import { whenClosed } from '../../platform/http/when-closed';
import { EVENT_STREAM_HEADERS, eventOf, KEEP_ALIVE, KEEP_ALIVE_MS } from '../event-stream';
import { inRevision, MCP_VERSIONS } from './revisions';

// A call that is passed on to a service is answered here, and not by the SDK's server, which would
// parse and rewrite its arguments and its result.

/** A `tools/call` that the SDK would accept. */
export interface DirectCall {
  id: string | number;
  name: string;
  params: JsonObject;
  meta: JsonObject;
  isModern: boolean;
}

/** Nothing for any other request, which is then the SDK's to answer or to refuse. */
export function directCallIn(body: unknown, headers: IncomingHttpHeaders): DirectCall | undefined {
  if (!isJsonObject(body) || body.method !== 'tools/call' || !isJsonObject(body.params))
    return undefined;
  const { id, params } = body;
  const { name, _meta: meta = {} } = params;
  const { accept = '', 'content-type': type = '' } = headers;
  const [version, method, named] = ['mcp-protocol-version', 'mcp-method', 'mcp-name'].map(
    (header) => headers[header] as string | undefined,
  );
  if (
    typeof name !== 'string' ||
    !isJsonObject(meta) ||
    (typeof id !== 'string' && typeof id !== 'number')
  )
    return undefined;
  if (
    ![type, accept].every((header) => header.includes('application/json')) ||
    !accept.includes('text/event-stream')
  )
    return undefined;
  if (version !== undefined && !MCP_VERSIONS.includes(version)) return undefined;
  const { kind } = classifyInboundRequest({
    httpMethod: 'POST',
    protocolVersionHeader: version,
    mcpMethodHeader: method,
    mcpNameHeader: named,
    body,
  });
  const isModern =
    kind === 'modern' &&
    version !== undefined &&
    method === body.method &&
    headerSays(named ?? '', name);
  return isModern || kind === 'legacy' ? { id, name, params, meta, isModern } : undefined;
}

/** Writes the answer to one call: as a stream to older clients, and to others once there is progress. */
export class DirectAnswer {
  private readonly left = new AbortController();
  private readonly keepAlive = setInterval(() => this.write(KEEP_ALIVE), KEEP_ALIVE_MS);

  constructor(
    private readonly response: ServerResponse,
    private readonly call: DirectCall,
    private readonly serverInfo: JsonObject,
  ) {
    whenClosed(response, () => {
      clearInterval(this.keepAlive);
      if (!response.writableEnded) this.left.abort();
    });
  }

  get signal(): AbortSignal {
    return this.left.signal;
  }

  /** Absent unless the caller asked for progress. */
  get onProgress(): ((progress: JsonObject) => void) | undefined {
    const { progressToken } = this.call.meta;
    if (progressToken === undefined) return undefined;
    return (progress) => {
      // A caller that does not read misses some, so that they do not pile up here.
      if (this.response.writableNeedDrain) return;
      this.send({ method: 'notifications/progress', params: { ...progress, progressToken } });
    };
  }

  /** A notification or a request, before the answer. */
  send(message: JsonObject): void {
    this.write(eventOf(JSON.stringify({ jsonrpc: '2.0', ...message })));
  }

  /** `result` is JSON text. */
  end(result: string): void {
    this.finish(`"result":${inRevision(result, this.call.isModern ? this.serverInfo : undefined)}`);
  }

  fail(error: JsonObject): void {
    this.finish(`"error":${JSON.stringify(error)}`);
  }

  /** For a call that its caller has cancelled by a notification, and that gets no answer. */
  cancel(): void {
    clearInterval(this.keepAlive);
    this.left.abort();
    this.stream().end();
  }

  private finish(member: string): void {
    clearInterval(this.keepAlive);
    if (this.response.writableEnded) return;
    const { id, isModern } = this.call;
    const message = `{${member},"jsonrpc":"2.0","id":${JSON.stringify(id)}}`;
    if (isModern && !this.response.headersSent)
      this.response.writeHead(200, { 'content-type': 'application/json' }).end(message);
    else this.stream().end(eventOf(message));
  }

  private write(event: string): void {
    if (!this.response.destroyed && !this.response.writableEnded) this.stream().write(event);
  }

  private stream(): ServerResponse {
    if (this.response.headersSent) return this.response;
    return this.response.writeHead(200, EVENT_STREAM_HEADERS);
  }
}

/** The text of the object at this path of members. Each may also be given as a string that holds it. */
export function objectTextAt(json: string, path: string[]): string | undefined {
  let text: string | undefined = json;
  for (const name of path) {
    text = membersOf(text).get(name);
    if (text?.startsWith('"')) text = (JSON.parse(text) as string).trim();
    if (!text?.startsWith('{')) return undefined;
  }
  return text;
}
