import type { Connector } from '../connector';
import { callTool } from './call';
import { detectServer, draftServer } from './detect';
import { RelaySession } from './relay/relay-session';

export const mcpConnector = {
  detect: detectServer,
  draft: draftServer,
  // The reader calls `describeMcpServer`, and treats the lists like any other document.
  read: (url, reader) => reader.mcpLists(url),
  // A server's lists never say whether it needs credentials.
  authProbeUrl: (_iface, { declared }) => declared,
  probeTransports: ['streamable-http', 'sse'],
  // The SDK's client would cost several times as much for the same handshake.
  async probe(target, { client, version, maxBytes, signal }) {
    const session = await RelaySession.open(target, { client, version, maxBytes, signal });
    await session.close(client);
    return undefined;
  },
  call: callTool,
} satisfies Connector<'mcp'>;
