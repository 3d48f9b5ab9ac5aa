import type { McpServer } from '@modelcontextprotocol/server';

/** An A2A agent. An answer that comes in pieces is streamed. */
export interface Agent {
  skills: { id: string; name: string; description: string; tags: string[]; examples: string[] }[];
  streaming?: boolean;
  answer(text: string): string | string[];
}

/** A small service that speaks A2A, MCP or both. */
export interface Sample {
  name: string;
  title: string;
  description: string;
  agent?: Agent;
  tools?: (server: McpServer) => void;
}

export const SAMPLE_VERSION = '1.0.0';
export const READ_ONLY = { readOnlyHint: true };

/** A tool's result. What a tool throws, the SDK returns as an error result. */
export function textResult(text: string): { content: { type: 'text'; text: string }[] } {
  return { content: [{ type: 'text', text }] };
}
