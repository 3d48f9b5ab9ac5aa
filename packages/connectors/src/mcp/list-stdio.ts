import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { MINUTE_MS } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { z } from 'zod';
import { McpError } from './connection';
import { listEverything } from './list';

/** The first run of a package may have to download it. */
const TIMEOUT = { timeout: 2 * MINUTE_MS };

/**
 * Starts a command that the user typed, lists what it offers over stdio, and ends it. Only the
 * command line does this: a server never starts a service's process.
 */
export async function describeStdioServer(
  [command = '', ...args]: string[],
  { version, maxBytes }: { version: string; maxBytes: number },
): Promise<JsonObject> {
  const client = new Client({ name: 'waypost', version }, { versionNegotiation: { mode: 'auto' } });
  const env = process.env as Record<string, string>;
  try {
    await client.connect(new StdioClientTransport({ command, args, env }), TIMEOUT);
    const request = (method: string, params: JsonObject = {}): Promise<JsonObject> =>
      client
        .request({ method, params }, z.looseObject({}), TIMEOUT)
        .catch((error: Error & { code?: number }) => {
          throw new McpError({ code: 'mcp-error', message: error.message }, error.code);
        });
    const server = { request, capabilities: client.getServerCapabilities() ?? {} };
    const lists = await listEverything(server, { bytes: maxBytes, deadline: Infinity });
    return {
      serverInfo: client.getServerVersion(),
      instructions: client.getInstructions(),
      ...lists,
    };
  } finally {
    await client.close();
  }
}
