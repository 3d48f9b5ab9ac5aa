import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { startPublisher } from '@waypost/testing';

/** An MCP server for one session, whose tool cannot end before its caller has answered a question. */
export async function startAskingServer() {
  const mcp = new McpServer({ name: 'asking', version: '1' });
  mcp.registerTool('paint', {}, async ({ requestId }) => {
    const { content } = await mcp.server.elicitInput(
      {
        message: 'Which colour?',
        requestedSchema: { type: 'object', properties: { colour: { type: 'string' } } },
      },
      { relatedRequestId: requestId },
    );
    return { content: [{ type: 'text', text: `Painted ${String(content?.colour)}` }] };
  });
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await mcp.connect(transport);
  const server = await startPublisher();
  server.handle('/mcp', (request, response) => transport.handleRequest(request, response));
  return server;
}
