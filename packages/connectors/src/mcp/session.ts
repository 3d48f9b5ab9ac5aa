import {
  Client as ModernClient,
  StreamableHTTPClientTransport as ModernTransport,
} from '@modelcontextprotocol/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { DAY_MS } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { z } from 'zod';
import type { Fetch, FetchFailure } from '@waypost/outbound';
import { McpError, McpConnection } from './connection';
import type { LineOptions } from './connection';

export const MODERN_REVISION = '2026-07-28';

/** How a server is spoken to: `initialize` over either transport, or the stateless revision. */
export type Dialect = 'initialize' | 'modern' | 'sse';

export interface McpOptions extends LineOptions {
  /** Waypost's version, which the server is told. */
  version: string;
  /** What its card says, so that the likely dialect is tried first. */
  transport?: string;
  protocolVersions?: string[];
}

/** Its methods reject with an `McpError`. */
export interface McpSession {
  dialect: Dialect;
  protocolVersion: string;
  serverInfo?: JsonObject;
  instructions?: string;
  capabilities: JsonObject;
  /** The result as it was sent: one faulty tool must not void a whole list. */
  request(method: string, params?: JsonObject): Promise<JsonObject>;
  close(): Promise<void>;
}

/** What the clients of both SDKs have in common. */
interface SdkClient {
  getServerVersion(): JsonObject | undefined;
  getInstructions(): string | undefined;
  getServerCapabilities(): JsonObject | undefined;
  request(request: never, schema: never, options: { timeout: number }): Promise<unknown>;
  close(): Promise<void>;
}

const anyResult = z.looseObject({});
/** The line keeps the time, so the SDKs' own timers are set out of the way. */
const NO_TIMEOUT = { timeout: DAY_MS };
/** Results are passed on unchecked, and the default validator costs milliseconds for each client. */
const jsonSchemaValidator = {
  getValidator: () => (data: unknown) =>
    ({ valid: true, data: data as never, errorMessage: undefined }) as const,
};

/** Connects in whichever dialect the server speaks. */
export async function connectMcp(endpoint: string, options: McpOptions): Promise<McpSession> {
  let first: McpError | undefined;
  for (const dialect of dialectsFor(endpoint, options)) {
    try {
      return await connectIn(dialect, endpoint, options);
    } catch (error) {
      if (!(error instanceof McpError) || !mayBeDialect(error.miss)) throw error;
      first ??= error;
    }
  }
  const { message, status } = (first as McpError).miss;
  const cause = `No MCP server answers here, on any revision or transport. ${message}`;
  throw new McpError({ code: 'wrong-protocol', message: cause, status });
}

function dialectsFor(endpoint: string, { transport, protocolVersions }: McpOptions): Dialect[] {
  if (transport === 'sse' || /\/sse\/?$/.test(new URL(endpoint).pathname)) {
    return ['sse', 'initialize', 'modern'];
  }
  return protocolVersions?.includes(MODERN_REVISION)
    ? ['modern', 'initialize', 'sse']
    : ['initialize', 'modern', 'sse'];
}

function mayBeDialect({ code }: FetchFailure): boolean {
  return ['wrong-protocol', 'mcp-error', 'not-found', 'http-error'].includes(code);
}

export async function connectIn(
  dialect: Dialect,
  endpoint: string,
  options: McpOptions,
): Promise<McpSession> {
  const line = new McpConnection(endpoint, options);
  const { client, connect } = sdkClient(dialect, new URL(endpoint), line.fetch, options.version);
  const close = async (): Promise<void> => {
    await client.close();
    await line.close();
  };
  try {
    const protocolVersion = await line.run(connect);
    return {
      dialect,
      protocolVersion,
      serverInfo: client.getServerVersion(),
      instructions: client.getInstructions(),
      capabilities: client.getServerCapabilities() ?? {},
      request: (method, params = {}) =>
        line.run(() =>
          client.request({ method, params } as never, anyResult as never, NO_TIMEOUT),
        ) as Promise<JsonObject>,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** `connect` gives the revision that was agreed. */
function sdkClient(
  dialect: Dialect,
  url: URL,
  fetch: Fetch,
  version: string,
): { client: SdkClient; connect: () => Promise<string> } {
  const identity = { name: 'waypost', version };
  if (dialect === 'modern') {
    const versionNegotiation = { mode: { pin: MODERN_REVISION } };
    const client = new ModernClient(identity, { versionNegotiation, jsonSchemaValidator });
    const transport = new ModernTransport(url, { fetch });
    const connect = () => client.connect(transport).then(() => MODERN_REVISION);
    return { client, connect };
  }

  const client = new Client(identity, { jsonSchemaValidator });
  const transport: Transport =
    dialect === 'sse'
      ? new SSEClientTransport(url, { fetch })
      : new StreamableHTTPClientTransport(url, { fetch: withoutNotices(fetch) });
  let agreed = '';
  const setProtocolVersion = transport.setProtocolVersion?.bind(transport);
  transport.setProtocolVersion = (revision) => setProtocolVersion?.((agreed = revision));
  return { client, connect: () => client.connect(transport, NO_TIMEOUT).then(() => agreed) };
}

/** The SDK opens a stream for the server's notices, which a short visit has no use for. */
function withoutNotices(fetch: Fetch): Fetch {
  return async (input, init) =>
    init?.method === 'GET' && !new Headers(init.headers).has('last-event-id')
      ? new Response(null, { status: 405 })
      : fetch(input, init);
}
