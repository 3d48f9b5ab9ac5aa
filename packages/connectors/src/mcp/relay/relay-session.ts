import { isJsonObject, membersOf, objectText } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { failureOf, messageOf } from '@waypost/outbound';
import type { GuardedClient } from '@waypost/outbound';
import type { Endpoint } from '../../connector';
import { CLOSE_TIMEOUT_MS, MAX_REQUESTS_AT_ONCE, McpError } from '../connection';
import { inServersDialect, MODERN_REVISION } from '../dialect';
import type { Dialect } from '../dialect';
import { endedEarly, notMcp } from './channel';
import type { Channel, Received, Sending } from './channel';
import { encodeHeaderValue, parameterHeaders } from './routing-headers';
import { SseChannel } from './sse-channel';
import { StreamableChannel } from './streamable-channel';

const INITIALIZE_REVISION = '2025-11-25';
const MAX_INPUT_ROUNDS = 10;
const ELICIT = 'elicitation/create';
const METHOD_NOT_FOUND = { code: -32601, message: 'Method not found' };

export interface RelayOptions {
  /** With the credentials for this request. */
  client: Pick<GuardedClient, 'stream'>;
  /** It also sets the deadline. */
  signal: AbortSignal;
}

export interface RelayedCall {
  name: string;
  /** JSON text, which is sent as it is. */
  arguments: string;
  inputSchema?: JsonObject;
  /** Trace context, which is sent both as headers and in `_meta`. */
  trace: Record<string, string>;
  /** Gets the parameters of each progress notification. */
  onProgress?: (progress: JsonObject) => void;
  /** The caller's capability of that name. */
  elicitation?: JsonObject;
  /** For a caller of an older revision: asks it in mid-call, and gives its `result` or `error`. */
  onElicit?: (params: unknown) => Promise<JsonObject>;
  /** From a caller of the stateless revision: `inputResponses` and `requestState`, as JSON text. */
  continuation?: [name: string, json: string | undefined][];
}

interface OpenOptions extends RelayOptions, Pick<RelayedCall, 'elicitation'> {
  version: string;
  maxBytes: number;
}

/** A tool's result, parsed and as the text that it came as, or the server's JSON-RPC error. */
export type RelayedAnswer = { result: JsonObject; text: string } | { error: JsonObject };

/**
 * A session in which a gateway passes on its callers' tool calls, several at a time. It does not use
 * the SDK's client, which parses and rewrites arguments and results. It rejects with an `McpError`.
 */
export class RelaySession {
  /** The result of the handshake's request. */
  greeting: JsonObject = {};
  private lastId = 0;
  private repliesUnderWay = 0;
  private revision?: string;

  private constructor(
    private readonly dialect: Dialect,
    private readonly channel: Channel,
    private readonly clientInfo: JsonObject,
  ) {}

  static open(target: Endpoint, options: OpenOptions): Promise<RelaySession> {
    return inServersDialect(target.endpoint, target, (dialect) =>
      RelaySession.openInDialect(dialect, target.endpoint, options),
    );
  }

  static openInDialect(
    dialect: Dialect,
    endpoint: string,
    { version, maxBytes, elicitation, ...options }: OpenOptions,
  ): Promise<RelaySession> {
    return withMcpErrors(options.signal, async () => {
      const channel =
        dialect === 'sse'
          ? await SseChannel.open(endpoint, options, maxBytes)
          : new StreamableChannel(endpoint);
      const session = new RelaySession(dialect, channel, { name: 'waypost', version });
      await session.shakeHands(options, { elicitation }).catch(async (error: unknown) => {
        await session.close(options.client);
        throw error;
      });
      return session;
    });
  }

  get isStateless(): boolean {
    return this.channel.isStateless;
  }

  /** A stateless server asks for input in a result. For a caller that takes questions in mid-call, this asks and calls again. */
  async callTool(call: RelayedCall, options: RelayOptions): Promise<RelayedAnswer> {
    let answer = await this.callOnce(call, options);
    for (let round = 0; call.onElicit && round < MAX_INPUT_ROUNDS; round++) {
      if (!('result' in answer) || answer.result.resultType !== 'input_required') break;
      const { inputRequests, requestState } = answer.result;
      const responses: [string, string][] = [];
      for (const [key, asked] of Object.entries(isJsonObject(inputRequests) ? inputRequests : {})) {
        if (!isJsonObject(asked) || asked.method !== ELICIT) return answer;
        const { result = { action: 'cancel' } } = await call.onElicit(asked.params);
        responses.push([key, JSON.stringify(result)]);
      }
      const continuation: RelayedCall['continuation'] = [
        ['inputResponses', objectText(responses)],
        ['requestState', JSON.stringify(requestState)],
      ];
      // The tool has started, so no failure from here on may pass for that of an unread request.
      answer = await this.callOnce({ ...call, continuation }, options).catch((error: McpError) => {
        throw error.failure.code === 'aborted' ? error : endedEarly();
      });
    }
    return answer;
  }

  private async callOnce(call: RelayedCall, options: RelayOptions): Promise<RelayedAnswer> {
    const id = ++this.lastId;
    const meta = {
      ...this.envelope(call.elicitation),
      ...call.trace,
      progressToken: call.onProgress && id,
    };
    const params = objectText([
      ['name', JSON.stringify(call.name)],
      ['arguments', call.arguments],
      ...(call.continuation ?? []),
      ['_meta', Object.values(meta).some(Boolean) ? JSON.stringify(meta) : undefined],
    ]);
    const routing = this.dialect === 'modern' && {
      'mcp-name': encodeHeaderValue(call.name),
      ...parameterHeaders(call.inputSchema, call.arguments),
    };
    try {
      const { message, text } = await withMcpErrors(options.signal, () =>
        this.request(id, 'tools/call', params, options, { ...call.trace, ...routing }, call),
      );
      if (isJsonObject(message.error)) return { error: message.error };
      if (!isJsonObject(message.result)) throw notMcp();
      return { result: message.result, text: membersOf(text).get('result') as string };
    } catch (error) {
      // In the stateless revision, the closed stream says so.
      if (options.signal.aborted && this.dialect !== 'modern')
        void this.tell(
          { method: 'notifications/cancelled', params: { requestId: id } },
          options.client,
        );
      throw error;
    }
  }

  /** A server that cannot be told lets the session expire. */
  close(client: RelayOptions['client']): Promise<void> {
    const sending = this.sending({ client, signal: AbortSignal.timeout(CLOSE_TIMEOUT_MS) });
    return this.channel.close(sending).catch(() => {});
  }

  private async shakeHands(options: RelayOptions, capabilities: JsonObject): Promise<void> {
    if (this.dialect === 'modern') {
      this.revision = MODERN_REVISION;
      this.greeting = await this.ask('server/discover', { _meta: this.envelope() }, options);
      if (![this.greeting.supportedVersions].flat().includes(MODERN_REVISION)) throw notMcp();
      return;
    }
    const params = {
      protocolVersion: INITIALIZE_REVISION,
      capabilities,
      clientInfo: this.clientInfo,
    };
    this.greeting = await this.ask('initialize', params, options);
    const { protocolVersion } = this.greeting;
    if (typeof protocolVersion !== 'string' || !/^[\w.-]{1,40}$/.test(protocolVersion))
      throw notMcp();
    this.revision = protocolVersion;
    await this.channel.send(
      '{"jsonrpc":"2.0","method":"notifications/initialized"}',
      this.sending(options),
    );
  }

  private async ask(
    method: string,
    params: JsonObject,
    options: RelayOptions,
  ): Promise<JsonObject> {
    const { message } = await this.request(++this.lastId, method, JSON.stringify(params), options);
    if (isJsonObject(message.result)) return message.result;
    const cause = `The server answered with an error: ${messageOf(message.error)}`;
    throw new McpError({ code: 'mcp-error', message: cause });
  }

  private request(
    id: number,
    method: string,
    params: string,
    options: RelayOptions,
    headers: Record<string, string> = {},
    { onProgress, onElicit }: Partial<RelayedCall> = {},
  ): Promise<Received> {
    const text = `{"jsonrpc":"2.0","id":${id},"method":"${method}","params":${params}}`;
    return this.channel.request(id, text, {
      ...this.sending(options, {
        ...headers,
        ...(this.dialect === 'modern' && { 'mcp-method': method }),
      }),
      hearsAll: onElicit !== undefined,
      onMessage: ({ message }) => {
        if (message.method === 'notifications/progress' && isJsonObject(message.params))
          onProgress?.(message.params);
        if (message.id === undefined || message.method === undefined) return;
        const reply = (answer: JsonObject): Promise<void> =>
          this.tell({ id: message.id, ...answer }, options.client);
        if (message.method === ELICIT && onElicit) return void onElicit(message.params).then(reply);
        if (this.repliesUnderWay >= MAX_REQUESTS_AT_ONCE) return;
        this.repliesUnderWay++;
        void reply(message.method === 'ping' ? { result: {} } : { error: METHOD_NOT_FOUND }).then(
          () => this.repliesUnderWay--,
        );
      },
    });
  }

  /** No call depends on its arrival. */
  private tell(message: JsonObject, client: RelayOptions['client']): Promise<void> {
    const sending = this.sending({ client, signal: AbortSignal.timeout(CLOSE_TIMEOUT_MS) });
    return this.channel
      .send(JSON.stringify({ jsonrpc: '2.0', ...message }), sending)
      .catch(() => {});
  }

  private sending({ client, signal }: RelayOptions, headers: Record<string, string> = {}): Sending {
    const version = this.revision && { 'mcp-protocol-version': this.revision };
    return { client, signal, headers: { ...headers, ...version } };
  }

  /** The stateless revision repeats in each request what a handshake would say. */
  private envelope(elicitation?: JsonObject): JsonObject {
    if (this.dialect !== 'modern') return {};
    return {
      'io.modelcontextprotocol/protocolVersion': MODERN_REVISION,
      'io.modelcontextprotocol/clientInfo': this.clientInfo,
      'io.modelcontextprotocol/clientCapabilities': { elicitation },
    };
  }
}

async function withMcpErrors<T>(signal: AbortSignal, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (signal.aborted)
      throw new McpError({ code: 'aborted', message: 'The request was cancelled' });
    throw error instanceof McpError ? error : new McpError(failureOf(error));
  }
}
