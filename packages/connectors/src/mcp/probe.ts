import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import type { Endpoint, ProbeRequestOptions } from '../connector';
import { McpError } from './connection';
import { dialectsFor } from './dialect';
import { RelaySession } from './relay/relay-session';
import { connectMcp } from './session';

const usualGreeting = z.union([
  z.object({
    protocolVersion: z.enum(SUPPORTED_PROTOCOL_VERSIONS),
    capabilities: z.object({}),
    serverInfo: z.object({ name: z.string(), version: z.string() }),
  }),
  z.object({ supportedVersions: z.array(z.string()), capabilities: z.object({}) }),
]);

/** A second handshake would only meet these again. */
const FINAL_FAILURES = new Set(['aborted', 'needs-auth', 'throttled']);

/**
 * A probe is a whole handshake. The SDK's client makes the verdict what callers would find, but
 * costs several times as much, so it is used only when a plain handshake does not go as usual.
 */
export async function probeServer(
  target: Endpoint,
  options: ProbeRequestOptions,
): Promise<undefined> {
  if (await answersAsUsual(target, options)) return undefined;
  const { endpoint, transport, protocolVersions } = target;
  const session = await connectMcp(endpoint, { ...options, transport, protocolVersions });
  await session.close();
  return undefined;
}

async function answersAsUsual(target: Endpoint, options: ProbeRequestOptions): Promise<boolean> {
  const [dialect] = dialectsFor(target.endpoint, target);
  if (dialect === 'sse') return false;
  const { client, version, maxBytes, signal } = options;
  try {
    const opening = { client, version, maxBytes, signal };
    const session = await RelaySession.openInDialect(dialect, target.endpoint, opening);
    await session.close(client);
    return usualGreeting.safeParse(session.greeting).success;
  } catch (error) {
    if (error instanceof McpError && !FINAL_FAILURES.has(error.failure.code)) return false;
    throw error;
  }
}
