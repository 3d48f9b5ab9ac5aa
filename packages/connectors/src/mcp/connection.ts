import { failureOfStatus, messageOf, networkFailureOf } from '@waypost/outbound';
import type { Fetch, FetchFailure } from '@waypost/outbound';
import { ConnectorError } from '../connector';
import { sessionCookie } from './cookies';

export interface ConnectionOptions {
  fetch: Fetch;
  /** How long the server may take over one request. */
  timeoutMs: number;
  signal?: AbortSignal;
  /** Awaited before each HTTP request. The wait does not count toward the timeout. */
  beforeRequest?: () => Promise<void>;
}

/** An MCP exchange that failed, with the JSON-RPC code if the server gave one. */
export class McpError extends ConnectorError {
  override readonly name = 'McpError';

  constructor(
    failure: FetchFailure,
    readonly rpcCode?: number,
  ) {
    super(failure);
  }
}

export const CLOSE_TIMEOUT_MS = 3000;
/** Each of a server's own requests gets a reply, on a connection of its own. Further ones get none. */
export const MAX_REQUESTS_AT_ONCE = 8;

/** MCP answers an unknown session with 404, and many servers with 400. */
export function sessionLost(status: number): FetchFailure | undefined {
  if (status !== 400 && status !== 404) return undefined;
  const message = `The server does not know the session that it began (HTTP ${status}). If it has several replicas, their sessions are not sticky: balance them by cookie or by Mcp-Session-Id, or make the server stateless`;
  return { code: 'session-lost', message, status };
}

/**
 * Carries one SDK client's HTTP requests. The SDKs and their transports each report a failure in
 * their own way, and some not at all, so the cause is taken from the requests themselves.
 */
export class McpConnection {
  private readonly ended = new AbortController();
  private lastFailure?: FetchFailure;
  private session?: { id: string; version: string | null };
  private cookie?: string;
  private underWay = 0;
  private watchdog?: NodeJS.Timeout;
  private interrupt?: (error: unknown) => void;

  constructor(
    private readonly endpoint: string,
    private readonly options: ConnectionOptions,
  ) {}

  readonly fetch: Fetch = async (input, init = {}) => {
    if (this.underWay >= MAX_REQUESTS_AT_ONCE) throw new Error('The server sent too many requests');
    this.underWay++;
    return this.send(input, init).finally(() => this.underWay--);
  };

  private async send(input: Parameters<Fetch>[0], init: RequestInit): Promise<Response> {
    clearTimeout(this.watchdog);
    await this.options.beforeRequest?.().catch((error: unknown) => {
      this.interrupt?.(error);
      throw error;
    });
    this.ended.signal.throwIfAborted();
    this.startWatchdog();
    try {
      // The guarded client checks each hop, which is stricter than the SDKs' own rule.
      const headers = new Headers(init.headers);
      if (this.cookie) headers.set('cookie', this.cookie);
      const guarded = { ...init, headers, redirect: 'follow', signal: this.ended.signal } as const;
      const response = await this.options.fetch(input, guarded);
      this.recordResponse(response, headers, input);
      return response;
    } catch (error) {
      this.lastFailure = networkFailureOf(error);
      throw error;
    }
  }

  /** Runs a step of the SDK, and turns whatever it throws into an `McpError`. */
  async run<T>(step: () => Promise<T>): Promise<T> {
    const { signal } = this.options;
    const onAbort = (): void =>
      this.fail({ code: 'aborted', message: 'The request was cancelled' });
    this.lastFailure = undefined;
    try {
      return await new Promise<T>((resolve, reject) => {
        this.interrupt = reject;
        if (signal?.aborted) return onAbort();
        signal?.addEventListener('abort', onAbort);
        this.startWatchdog();
        step().then(resolve, (error: unknown) => reject(this.toMcpError(error)));
      });
    } finally {
      clearTimeout(this.watchdog);
      signal?.removeEventListener('abort', onAbort);
      this.interrupt = undefined;
    }
  }

  /** Ends the server's session too, even one whose handshake went wrong. */
  async close(): Promise<void> {
    this.ended.abort();
    if (!this.session) return;
    const { id, version } = this.session;
    this.session = undefined;
    const headers = {
      'mcp-session-id': id,
      ...(version && { 'mcp-protocol-version': version }),
      ...(this.cookie && { cookie: this.cookie }),
    };
    try {
      await this.options.beforeRequest?.();
    } finally {
      await this.options
        .fetch(this.endpoint, {
          method: 'DELETE',
          headers,
          signal: AbortSignal.timeout(CLOSE_TIMEOUT_MS),
        })
        .then((response) => response.body?.cancel())
        // A server that cannot be told lets the session expire.
        .catch(() => {});
    }
  }

  private startWatchdog(): void {
    clearTimeout(this.watchdog);
    if (!this.interrupt) return;
    const timeout: FetchFailure = { code: 'timeout', message: 'The server did not answer in time' };
    this.watchdog = setTimeout(() => this.fail(timeout), this.options.timeoutMs);
  }

  private fail(failure: FetchFailure): void {
    this.interrupt?.(new McpError(failure));
  }

  private recordResponse(response: Response, sent: Headers, url: Parameters<Fetch>[0]): void {
    const id = response.headers.get('mcp-session-id') ?? this.session?.id;
    if (id) this.session = { id, version: sent.get('mcp-protocol-version') };
    this.cookie = sessionCookie(this.cookie, response.headers.get('set-cookie'));
    if (response.ok) return;
    // On HTTP+SSE, the session is in the URL that the server gave for its messages.
    const isInSession =
      sent.has('mcp-session-id') || (url instanceof URL && /session/i.test(url.search));
    this.lastFailure =
      (isInSession ? sessionLost(response.status) : undefined) ??
      failureOfStatus(response.status, Object.fromEntries(response.headers));
  }

  private toMcpError(error: unknown): McpError {
    const { code } = error as { code?: unknown };
    // An error that came with an HTTP failure is passed on only as the text of its body.
    const quoted = /"code":\s*(-32\d{3})/.exec(messageOf(error))?.[1];
    const rpcCode = typeof code === 'number' && code < -1 ? code : Number(quoted) || undefined;
    const own: FetchFailure =
      rpcCode === undefined
        ? { code: 'wrong-protocol', message: 'The answer is not MCP' }
        : { code: 'mcp-error', message: `The server answered with an error: ${messageOf(error)}` };
    // A server that knows its session may still answer an unknown method with 400 or 404.
    const isAboutRequest = rpcCode === -32601 || rpcCode === -32602;
    if (this.lastFailure?.code === 'session-lost' && isAboutRequest)
      return new McpError(own, rpcCode);
    return new McpError(this.lastFailure ?? networkFailureOf(error) ?? own, rpcCode);
  }
}
