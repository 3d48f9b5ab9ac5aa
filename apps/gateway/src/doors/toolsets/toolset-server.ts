import { McpServer, ProtocolError } from '@modelcontextprotocol/server';
import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import type { JsonObject, ToolsetDeclaration } from '@waypost/model';
import type { ToolList } from '../../calls/tools/toolset-tools';
import { inRevision } from '../mcp/revisions';
import type { ToolsetCalls, ToolsetRequest } from './toolset-calls';

/** A server for one request of one caller, on either protocol revision. */
export function createToolsetServer(
  { description }: ToolsetDeclaration,
  list: ToolList,
  request: ToolsetRequest,
  calls: ToolsetCalls,
): McpServer {
  const mcp = new McpServer(request.serverInfo, { instructions: description });
  mcp.server.registerCapabilities({ tools: { listChanged: true } });
  mcp.server.setRequestHandler('tools/list', () => ({ tools: list.definitions as Tool[] }));
  // Only a call in a batch comes this way.
  mcp.server.setRequestHandler('tools/call', async ({ params }, { mcpReq: { signal } }) => {
    const ended = await calls.call(request, params.name, JSON.stringify(params.arguments ?? {}), {
      signal,
    });
    if ('result' in ended) return JSON.parse(inRevision(ended.result)) as CallToolResult;
    const { code, message, data }: JsonObject = ended.error;
    throw new ProtocolError(Number(code), String(message), data);
  });
  return mcp;
}
