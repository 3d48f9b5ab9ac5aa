import { durationMs, isJsonObject, parseHttpUrl } from '@waypost/model';
import type { JsonObject, Limits } from '@waypost/model';
import type { Dispatcher } from 'undici';
import { GuardedDispatcher } from './dispatcher';
import type { Dispatch } from './dispatcher';
import { ACCEPT_ENCODING, exchange } from './exchange';
import type { HttpResponse } from './exchange';
import type { NetworkFailure } from './network-failure';
import { isRedirect, redirectTarget } from './redirect';
import { streamingFetch } from './streaming-fetch';
import type { Fetch } from './streaming-fetch';
import { streamingRequest } from './streaming-request';
import type { StreamedResponse, StreamRequest, StreamRules } from './streaming-request';

export interface GetOptions {
  headers?: Record<string, string>;
  /** For the whole answer, over all hops. Default: `limits.documentTimeout`. */
  timeoutMs?: number;
  /** After decompression. Default: `limits.documentBytes`. */
  maxBytes?: number;
  signal?: AbortSignal;
}

export interface RequestOptions extends GetOptions {
  method: string;
  body?: string | Uint8Array;
}

/** `ok` says that an HTTP answer came, whatever its status. */
export type Answer = ((HttpResponse & { ok: true }) | (NetworkFailure & { ok: false })) & {
  /** The last address that was asked. */
  url: string;
  /** Each address that a redirect led to. */
  redirects: string[];
};

export interface ClientParts {
  dispatch: Dispatch;
  limits: () => Limits;
  userAgent: string;
  credentials: { origin: string; headers: Record<string, string> };
}

/** What may follow a redirect to another origin. Any other header could be a secret. */
const HARMLESS_HEADER = /^(?:accept|content-type|if-|cache-control|range|user-agent|a2a-version)/;

/** Makes requests on behalf of one named address. `Outbound.clientFor` gives one. */
export class GuardedClient {
  private guardedDispatcher?: Dispatcher;

  constructor(private readonly parts: ClientParts) {}

  /** For the proxy: it checks addresses, and adds no credentials, deadline or size cap. */
  get dispatcher(): Dispatcher {
    return (this.guardedDispatcher ??= new GuardedDispatcher(this.parts.dispatch));
  }

  /** A streaming `fetch` for SDK transports. It rejects with an `OutboundError`. */
  get fetch(): Fetch {
    return this.fetchWith({ maxBytes: this.parts.limits().documentBytes });
  }

  fetchWith({ maxBytes }: { maxBytes: number }): Fetch {
    const rules = this.streamRules(maxBytes);
    return (input, init) => streamingFetch(rules, input, init);
  }

  /** The same at less cost, for code that needs no `Response`. */
  stream(
    address: string,
    request: StreamRequest,
    maxBytes = this.parts.limits().documentBytes,
  ): Promise<StreamedResponse> {
    return streamingRequest(this.streamRules(maxBytes), address, request);
  }

  /** One request. A redirect is returned as the answer. */
  async request(address: string, options: RequestOptions): Promise<Answer> {
    const url = parseHttpUrl(address);
    if (!url) return badUrl(address);
    return toAnswer(await this.send(url, url, options), url, []);
  }

  /**
   * Fetches a document, following redirects. `beforeRedirect` may wait, which does not count
   * toward the deadline, or throw to stop.
   */
  async get(
    address: string,
    options: GetOptions & { beforeRedirect?: (url: URL) => Promise<void> } = {},
  ): Promise<Answer> {
    const first = parseHttpUrl(address);
    if (!first) return badUrl(address);
    const limits = this.parts.limits();
    const { headers, maxBytes, signal } = options;
    const redirects: string[] = [];
    let timeoutMs = options.timeoutMs ?? durationMs(limits.documentTimeout);
    let mayRetry = true;

    for (let url = first; ;) {
      const started = performance.now();
      const result = await this.send(url, first, {
        method: 'GET',
        headers,
        maxBytes,
        signal,
        timeoutMs,
      });
      timeoutMs = Math.max(1, timeoutMs - (performance.now() - started));
      if ('code' in result) {
        // A server may close an idle connection just as it is used again.
        if (result.code !== 'connection-reset' || !mayRetry)
          return toAnswer(result, url, redirects);
        mayRetry = false;
        continue;
      }
      const { location } = result.headers;
      if (!isRedirect(result.status, location)) return toAnswer(result, url, redirects);
      const target = redirectTarget(url, location, redirects.length, limits.redirects);
      if ('code' in target) return toAnswer(target, url, redirects);
      await options.beforeRedirect?.(target);
      redirects.push(target.href);
      url = target;
    }
  }

  private send(
    url: URL,
    first: URL,
    options: RequestOptions,
  ): Promise<HttpResponse | NetworkFailure> {
    const limits = this.parts.limits();
    const asked = { 'accept-encoding': ACCEPT_ENCODING, ...options.headers };
    return exchange(this.parts.dispatch, {
      url,
      method: options.method,
      headers: this.headersFor(url, first, asked),
      body: options.body,
      maxBytes: options.maxBytes ?? limits.documentBytes,
      timeoutMs: options.timeoutMs ?? durationMs(limits.documentTimeout),
      signal: options.signal,
    });
  }

  private streamRules(maxBytes: number): StreamRules {
    return {
      dispatcher: this.dispatcher,
      headersFor: this.headersFor.bind(this),
      maxHops: this.parts.limits().redirects,
      maxBytes,
    };
  }

  private headersFor(url: URL, first: URL, asked: Record<string, string>): Record<string, string> {
    const { credentials, userAgent } = this.parts;
    const headers: Record<string, string> = { 'user-agent': userAgent };
    for (const [givenName, value] of Object.entries(asked)) {
      const name = givenName.toLowerCase();
      if (url.origin === first.origin || HARMLESS_HEADER.test(name)) headers[name] = value;
    }
    if (url.origin === credentials.origin) {
      for (const [name, value] of Object.entries(credentials.headers)) {
        headers[name.toLowerCase()] = value;
      }
    }
    return headers;
  }
}

/** The body as a JSON object, for answers that are looked at and not stored. */
export function jsonOf({ body }: { body: Buffer }): JsonObject | undefined {
  try {
    const json: unknown = JSON.parse(body.toString());
    return isJsonObject(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

function toAnswer(result: HttpResponse | NetworkFailure, url: URL, redirects: string[]): Answer {
  return 'code' in result
    ? { ok: false, ...result, url: url.href, redirects }
    : { ok: true, ...result, url: url.href, redirects };
}

function badUrl(url: string): Answer {
  return { ok: false, code: 'bad-url', message: 'Expected an http(s) URL', url, redirects: [] };
}
