import type { Connector } from '../connector';
import { callOperation } from './call';
import { probeApi } from './probe';
import { detectApi, readApi } from './read';

export const openApiConnector = {
  detect: detectApi,
  draft: async ({ url, reading }) => (reading.failure ? undefined : { url }),
  read: readApi,
  // The document says what each operation needs.
  authProbeUrl: () => undefined,
  probeTransports: ['http'],
  probe: probeApi,
  call: callOperation,
} satisfies Connector<'openapi'>;
