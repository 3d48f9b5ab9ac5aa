import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StreamedResponse } from '@waypost/outbound';
import { McpError, sessionLost } from '../connection';
import { sessionCookie } from '../cookies';
import {
  endedEarly,
  isAnswerTo,
  isEventStream,
  JSON_HEADERS,
  notMcp,
  readEvents,
  receive,
  statusError,
} from './channel';
import type { Channel, Received, Sending } from './channel';
import { StandaloneStream } from './standalone-stream';

const SHORTEST_RETRY_MS = 250;
/** A stream that stays open after its answer is then cut. One that ends leaves its connection for the next call. */
const LINGER_MS = 1000;
/** Some errors of a request come with the same statuses as a lost session. */
const MAY_BE_OF_REQUEST = [400, 404];

/** Streamable HTTP, with or without a session. */
export class StreamableChannel implements Channel {
  private hasBegun = false;
  private sessionId?: string;
  /** One that came with an error, or late. It is only ever ended. */
  private strayId?: string;
  private cookie?: string;
  private standalone?: StandaloneStream;

  constructor(private url: string) {}

  get isStateless(): boolean {
    return this.sessionId === undefined;
  }

  request(id: number, text: string, sending: Sending): Promise<Received> {
    if (!sending.hearsAll || !this.sessionId) return this.post(id, text, sending);
    return (this.standalone ??= new StandaloneStream()).during(
      sending,
      (signal) => this.fetch('GET', { ...sending, signal }),
      () => this.post(id, text, sending),
    );
  }

  private async post(id: number, text: string, sending: Sending): Promise<Received> {
    const done = new AbortController();
    const abort = (): void => done.abort(sending.signal.reason);
    sending.signal.throwIfAborted();
    sending.signal.addEventListener('abort', abort, { once: true });
    const own = { ...sending, signal: done.signal };
    const response = await this.fetch('POST', own, text);
    if (!response.ok && !MAY_BE_OF_REQUEST.includes(response.status)) {
      response.discard();
      throw this.errorOf(response);
    }
    if (!response.ok || !isEventStream(response)) {
      const received = receive(await readText(response.body));
      const isAnswer = received && isAnswerTo(id, received);
      if (isAnswer && (response.ok || this.isOfRequest(received))) return received;
      throw response.ok ? notMcp() : this.errorOf(response);
    }
    return new Promise((resolve, reject) => {
      let linger: NodeJS.Timeout | undefined;
      const onAnswer = (received: Received): void => {
        linger ??= setTimeout(() => done.abort(), LINGER_MS).unref();
        resolve(received);
      };
      this.follow(response, id, own, onAnswer)
        .catch(reject)
        .finally(() => clearTimeout(linger));
    });
  }

  async send(text: string, sending: Sending): Promise<void> {
    const response = await this.fetch('POST', sending, text);
    response.discard();
    if (!response.ok) throw this.errorOf(response);
  }

  async close(sending: Sending): Promise<void> {
    this.standalone?.close();
    this.sessionId ??= this.strayId;
    if (this.sessionId) (await this.fetch('DELETE', sending)).discard();
  }

  /** A server may close a stream before its answer, for the client to ask for the rest. */
  private async follow(
    first: StreamedResponse,
    id: number,
    sending: Sending,
    onAnswer: (received: Received) => void,
  ): Promise<void> {
    const stream = { answered: false, lastEventId: '', retryMs: 0 };
    for (let response = first; ;) {
      await readEvents(response, {
        onRetry: (ms) => (stream.retryMs = ms),
        onEvent(event) {
          stream.lastEventId = event.id ?? stream.lastEventId;
          const received = stream.answered ? undefined : receive(event.data);
          if (!received) return;
          stream.answered = isAnswerTo(id, received);
          if (stream.answered) onAnswer(received);
          else sending.onMessage?.(received);
        },
      });
      if (stream.answered) return;
      if (!stream.lastEventId) throw endedEarly();
      await sleep(Math.max(SHORTEST_RETRY_MS, stream.retryMs), undefined, sending);
      const headers = { ...sending.headers, 'last-event-id': stream.lastEventId };
      response = await this.fetch('GET', { ...sending, headers });
      if (response.ok) continue;
      // Whatever the status, the call has started, and must not be sent again.
      response.discard();
      throw endedEarly();
    }
  }

  private async fetch(method: string, sending: Sending, body?: string): Promise<StreamedResponse> {
    const { client, signal } = sending;
    const headers = {
      ...JSON_HEADERS,
      ...sending.headers,
      ...(this.sessionId && { 'mcp-session-id': this.sessionId }),
      ...(this.cookie && { cookie: this.cookie }),
    };
    const response = await client.stream(this.url, { method, headers, body, signal });
    this.strayId = response.headers['mcp-session-id'] ?? this.strayId;
    if (!response.ok) return response;
    // A redirect, as from `/mcp` to `/mcp/`, need not be followed for each call.
    if (response.url.replace(/\/(?=\?|$)/, '') === this.url.replace(/\/(?=\?|$)/, ''))
      this.url = response.url;
    if (!this.hasBegun) this.sessionId = response.headers['mcp-session-id'];
    this.hasBegun = true;
    if (this.sessionId) this.cookie = sessionCookie(this.cookie, response.headers['set-cookie']);
    return response;
  }

  private isOfRequest({ text }: Received): boolean {
    return !(this.sessionId && /session/i.test(text));
  }

  private errorOf(response: StreamedResponse): McpError {
    const lost = this.sessionId && sessionLost(response.status);
    return lost ? new McpError(lost) : statusError(response);
  }
}
