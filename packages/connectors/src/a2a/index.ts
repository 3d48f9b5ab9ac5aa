import type { Connector } from '../connector';
import { messageAgent } from './call';
import { probeAgent } from './probe';
import { detectAgent, readAgent } from './read';

export const a2aConnector = {
  detect: detectAgent,
  draft: async ({ url, reading }) => (reading.failure ? undefined : { url }),
  read: readAgent,
  authProbeUrl: ({ auth }, { endpoint }) => (auth.schemes.length === 0 ? endpoint : undefined),
  probeTransports: ['JSONRPC', 'HTTP+JSON'],
  probe: probeAgent,
  call: messageAgent,
} satisfies Connector<'a2a'>;
