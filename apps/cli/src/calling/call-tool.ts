import {
  Client,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import type { CallToolResult } from '@modelcontextprotocol/client';
import { DAY_MS } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import { markFault } from '../exit';
import { progress } from '../terminal';
import { show } from '../views/show';
import type { Format } from '../views/show';
import type { ChosenCall } from './choose-call';
import type { Link } from './link';

export async function callTool(
  { iface, tool, input }: Extract<ChosenCall, { protocol: 'mcp' }>,
  { endpoint, fetch }: Link,
  signal: AbortSignal,
  format: Format,
): Promise<void> {
  const isSse = iface.transport === 'sse';
  const Transport = isSse ? SSEClientTransport : StreamableHTTPClientTransport;
  const client = new Client(
    { name: 'waypost', version: VERSION },
    isSse ? {} : { versionNegotiation: { mode: 'auto' } },
  );
  // The signal alone sets the deadline, in place of the SDK's minute.
  const patience = { signal, timeout: DAY_MS };
  try {
    await client.connect(new Transport(new URL(endpoint), { fetch }), patience);
    const result = await client.callTool(
      { name: tool, arguments: input },
      { ...patience, onprogress: (step) => progress(step.message ?? `Progress: ${step.progress}`) },
    );
    show(result, format, resultView);
    if (result.isError) markFault();
  } finally {
    await client.close();
  }
}

function resultView({ content, structuredContent }: CallToolResult): string {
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
