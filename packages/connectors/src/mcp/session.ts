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
import type { Fetch } from '@waypost/outbound';
import { z } from 'zod';
import { McpConnection } from './connection';
import type { ConnectionOptions } from './connection';
import { inServersDialect, MODERN_REVISION } from './dialect';
import type { Dialect, DialectHints } from './dialect';

export interface McpOptions extends ConnectionOptions, DialectHints {
  /** Waypost's version, which the server is told. */
  version: string;
}

export type OnProgress = (step: { progress: number; message?: string }) => void;

type ToolParams = { name: string; arguments?: JsonObject };

/** Its methods reject with an `McpError`. */
export interface McpSession {
  dialect: Dialect;
  protocolVersion: string;
  serverInfo?: JsonObject;
  instructions?: string;
  capabilities: JsonObject;
  /** The result as it was sent: one faulty tool must not invalidate a whole list. */
  request(method: string, params?: JsonObject): Promise<JsonObject>;
  /** Through the SDK's own `callTool`, which checks the result. */
  callTool(params: ToolParams, onProgress?: OnProgress): Promise<JsonObject>;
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
/** `McpConnection` enforces the timeout, so the SDKs' own must never fire. */
const NO_TIMEOUT = { timeout: DAY_MS };
/** No result is checked against a tool's schema, and the default validator costs milliseconds for each client. */
const jsonSchemaValidator = {
  getValidator: () => (data: unknown) =>
    ({ valid: true, data: data as never, errorMessage: undefined }) as const,
};

/** Connects in whichever dialect the server speaks. */
export function connectMcp(endpoint: string, options: McpOptions): Promise<McpSession> {
  return inServersDialect(endpoint, options, (dialect) =>
    connectInDialect(dialect, endpoint, options),
  );
}

export async function connectInDialect(
  dialect: Dialect,
  endpoint: string,
  options: McpOptions,
): Promise<McpSession> {
  const connection = new McpConnection(endpoint, options);
  const { client, connect, callTool } = sdkAdapter(
    dialect,
    new URL(endpoint),
    connection.fetch,
    options.version,
  );
  const close = async (): Promise<void> => {
    await client.close();
    await connection.close();
  };
  try {
    const protocolVersion = await connection.run(connect);
    return {
      dialect,
      protocolVersion,
      serverInfo: client.getServerVersion(),
      instructions: client.getInstructions(),
      capabilities: client.getServerCapabilities() ?? {},
      request: (method, params = {}) =>
        connection.run(() =>
          client.request({ method, params } as never, anyResult as never, NO_TIMEOUT),
        ) as Promise<JsonObject>,
      callTool: (params, onprogress) =>
        connection.run(() =>
          callTool(params, { ...NO_TIMEOUT, signal: options.signal, onprogress }),
        ),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

interface SdkAdapter {
  client: SdkClient;
  /** Gives the revision that was agreed. */
  connect: () => Promise<string>;
  callTool: (
    params: ToolParams,
    options: { timeout: number; signal?: AbortSignal; onprogress?: OnProgress },
  ) => Promise<JsonObject>;
}

function sdkAdapter(dialect: Dialect, url: URL, fetch: Fetch, version: string): SdkAdapter {
  const identity = { name: 'waypost', version };
  if (dialect === 'modern') {
    const versionNegotiation = { mode: { pin: MODERN_REVISION } };
    const client = new ModernClient(identity, { versionNegotiation, jsonSchemaValidator });
    const transport = new ModernTransport(url, { fetch });
    const connect = () => client.connect(transport).then(() => MODERN_REVISION);
    return { client, connect, callTool: (params, options) => client.callTool(params, options) };
  }

  const client = new Client(identity, { jsonSchemaValidator });
  const transport: Transport =
    dialect === 'sse'
      ? new SSEClientTransport(url, { fetch })
      : new StreamableHTTPClientTransport(url, { fetch: withoutNotificationStream(fetch) });
  let agreed = '';
  const setProtocolVersion = transport.setProtocolVersion?.bind(transport);
  transport.setProtocolVersion = (revision) => setProtocolVersion?.((agreed = revision));
  return {
    client,
    connect: () => client.connect(transport, NO_TIMEOUT).then(() => agreed),
    callTool: (params, options) => client.callTool(params, undefined, options),
  };
}

/** The SDK opens a stream for the server's notifications, which a short session does not need. */
function withoutNotificationStream(fetch: Fetch): Fetch {
  return async (input, init) =>
    init?.method === 'GET' && !new Headers(init.headers).has('last-event-id')
      ? new Response(null, { status: 405 })
      : fetch(input, init);
}
