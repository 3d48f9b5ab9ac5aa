import { CONNECTORS } from '@waypost/connectors';
import type { ToolResult } from '@waypost/connectors';
import { DAY_MS } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import { markFailed } from '../exit';
import { progress } from '../terminal';
import { show } from '../views/show';
import type { Format } from '../views/show';
import type { ChosenCall } from './choose-call';
import type { Connection } from './open-connection';

/** Calls a tool, and prints its progress and its result. */
export async function callTool(
  { iface, tool, input }: Extract<ChosenCall, { protocol: 'mcp' }>,
  { endpoint, fetch }: Connection,
  signal: AbortSignal,
  format: Format,
): Promise<void> {
  const result = await CONNECTORS.mcp.call(
    { ...iface, endpoint },
    { name: tool, arguments: input },
    {
      fetch,
      version: VERSION,
      // The signal alone sets the deadline.
      signal,
      timeoutMs: DAY_MS,
      onProgress: (step) => progress(step.message ?? `Progress: ${step.progress}`),
    },
  );
  show(result, format, resultView);
  if (result.isError) markFailed();
}

function resultView({ content, structuredContent }: ToolResult): string {
  if (content.length === 0) return JSON.stringify(structuredContent, undefined, 2) ?? '';
  const parts = content.map((part) => {
    if (part.type === 'text') return part.text;
    if (part.type === 'resource_link') return part.uri;
    if (part.type !== 'resource') return `[${part.mimeType}; --json gives its bytes]`;
    return 'text' in part.resource
      ? part.resource.text
      : `[${part.resource.uri}; --json gives its bytes]`;
  });
  return parts.join('\n');
}
