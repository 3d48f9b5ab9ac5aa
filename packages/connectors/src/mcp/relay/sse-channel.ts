import { buffer } from 'node:stream/consumers';
import { parseHttpUrl } from '@waypost/model';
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

interface Waiting extends Pick<Sending, 'onMessage'> {
  resolve(received: Received): void;
  reject(error: unknown): void;
}

/** The old HTTP+SSE transport: messages are posted, and all answers come on one stream. */
export class SseChannel implements Channel {
  readonly isStateless = false;
  private readonly ended = new AbortController();
  private readonly waiting = new Map<number, Waiting>();
  private messageUrl = '';
  private cookie?: string;

  static async open(
    url: string,
    { client, signal }: Sending,
    maxEventBytes: number,
  ): Promise<SseChannel> {
    const channel = new SseChannel();
    const end = (): void => channel.ended.abort();
    signal.throwIfAborted();
    signal.addEventListener('abort', end);
    try {
      const headers = { accept: 'text/event-stream' };
      // The stream carries many answers, so only each of them has a limit.
      const request = { method: 'GET', headers, signal: channel.ended.signal };
      const response = await client.stream(url, request, Infinity);
      if (!response.ok) throw statusError(response);
      if (!isEventStream(response)) throw notMcp();
      channel.cookie = sessionCookie(undefined, response.headers['set-cookie']);
      const named = parseHttpUrl(await channel.listen(response, maxEventBytes), url);
      if (!named) throw notMcp();
      // The server may know itself by another host.
      channel.messageUrl = new URL(url).origin + named.pathname + named.search;
      return channel;
    } catch (error) {
      end();
      throw error;
    } finally {
      signal.removeEventListener('abort', end);
    }
  }

  request(id: number, text: string, sending: Sending): Promise<Received> {
    return new Promise<Received>((resolve, reject) => {
      this.waiting.set(id, {
        resolve,
        reject,
        onMessage: (received) => sending.onMessage?.(received),
      });
      sending.signal.addEventListener('abort', () => reject(sending.signal.reason), { once: true });
      this.send(text, sending).catch(reject);
    }).finally(() => this.waiting.delete(id));
  }

  async send(body: string, { client, signal, ...sending }: Sending): Promise<void> {
    if (this.ended.signal.aborted)
      throw new McpError({ code: 'session-lost', message: 'The server has closed its stream' });
    const headers = {
      ...JSON_HEADERS,
      ...sending.headers,
      ...(this.cookie && { cookie: this.cookie }),
    };
    const response = await client.stream(this.messageUrl, {
      method: 'POST',
      headers,
      body,
      signal,
    });
    await buffer(response.body);
    if (response.ok) return;
    const lost = sessionLost(response.status);
    throw lost ? new McpError(lost) : statusError(response);
  }

  async close(): Promise<void> {
    this.ended.abort();
  }

  /** Gives the address in the `endpoint` event, and goes on reading. */
  private listen(response: StreamedResponse, maxEventBytes: number): Promise<string> {
    return new Promise((resolve, reject) => {
      const onEvent = ({ event, data }: { event?: string; data: string }): void => {
        if (event === 'endpoint') return resolve(data);
        const received = receive(data);
        if (received) this.deliver(received);
      };
      const fail = (error: unknown): void => {
        this.ended.abort();
        reject(notMcp());
        for (const waiting of this.waiting.values()) waiting.reject(error);
      };
      readEvents(response, { onEvent }, maxEventBytes).then(() => fail(endedEarly()), fail);
    });
  }

  /** Progress names its call by the id. Any other message goes to the oldest call. */
  private deliver(received: Received): void {
    const { id: given, params } = received.message as {
      id: number | string;
      params?: { progressToken?: number };
    };
    const id = typeof given === 'string' ? Number(given) : given;
    if (isAnswerTo(id, received)) return this.waiting.get(id)?.resolve(received);
    const [oldest] = this.waiting.values();
    const token = params?.progressToken;
    (token === undefined ? oldest : this.waiting.get(token))?.onMessage?.(received);
  }
}
