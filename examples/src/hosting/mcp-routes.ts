import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { Router } from 'express';
import { SAMPLE_VERSION } from './sample';
import type { Sample } from './sample';

/** Serves a sample's tools at `/mcp`, on both the `initialize` and the stateless revisions. */
export function mcpRoutes({ name, title, description, tools }: Sample): Router {
  const handler = createMcpHandler(() => {
    const info = { name, title, description, version: SAMPLE_VERSION };
    const server = new McpServer(info, { instructions: description });
    tools?.(server);
    return server;
  });
  const serve = toNodeHandler(handler);
  return Router().all('/mcp', (request, response) => serve(request, response));
}
