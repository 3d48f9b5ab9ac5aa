import type { CallToolResult } from '@modelcontextprotocol/client';
import type { JsonObject } from '@waypost/model';
import type { Endpoint, RequestOptions } from '../connector';
import { connectMcp } from './session';
import type { OnProgress } from './session';

export type ToolResult = CallToolResult;

export interface ToolCall {
  name: string;
  arguments?: JsonObject;
}

export interface ToolCallOptions extends RequestOptions {
  onProgress?: OnProgress;
}

/** Calls one tool, in a session of its own. It rejects with a `ConnectorError`. */
export async function callTool(
  { endpoint, transport, protocolVersions }: Endpoint,
  call: ToolCall,
  { onProgress, ...options }: ToolCallOptions,
): Promise<ToolResult> {
  const params = { name: call.name, arguments: call.arguments };
  const session = await connectMcp(endpoint, { ...options, transport, protocolVersions });
  try {
    const result = await session.callTool(params, onProgress);
    return { content: [], ...result };
  } finally {
    await session.close();
  }
}
