import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { failureOfStatus } from '@waypost/outbound';
import type { GuardedClient, StreamedResponse } from '@waypost/outbound';
import { createParser } from 'eventsource-parser';
import type { EventSourceMessage } from 'eventsource-parser';
import { McpError } from '../connection';

/** A JSON-RPC message from a server, with the text that it came as. */
export interface Received {
  message: JsonObject;
  text: string;
}

/** How one request is sent. Each has its own client, since a session outlives its credentials. */
export interface Sending {
  client: Pick<GuardedClient, 'stream'>;
  signal: AbortSignal;
  headers?: Record<string, string>;
  /** Gets the server's notifications and requests, up to the answer. */
  onMessage?(received: Received): void;
  /** Also gets the requests that the server sends outside any call. */
  hearsAll?: boolean;
}

/** Carries the messages of one session, on one of MCP's two HTTP transports. */
export interface Channel {
  /** Whether the server keeps nothing for it, so that any caller can use it. */
  readonly isStateless: boolean;
  /** Gives the answer that has this id. */
  request(id: number, text: string, sending: Sending): Promise<Received>;
  /** For a notification, or an answer to the server. */
  send(text: string, sending: Sending): Promise<void>;
  close(sending: Sending): Promise<void>;
}

export const JSON_HEADERS = {
  'content-type': 'application/json',
  accept: 'application/json, text/event-stream',
};

/** Nothing for text that is no message, such as a keep-alive. */
export function receive(text: string): Received | undefined {
  try {
    const message: unknown = JSON.parse(text);
    return isJsonObject(message) ? { message, text } : undefined;
  } catch {
    return undefined;
  }
}

export function isAnswerTo(id: number, { message }: Received): boolean {
  // Some servers give the number back as text.
  return (message.id === id || message.id === String(id)) && message.method === undefined;
}

export function notMcp(): McpError {
  return new McpError({ code: 'wrong-protocol', message: 'The answer is not MCP' });
}

export function endedEarly(): McpError {
  return new McpError({ code: 'connection-reset', message: 'The stream ended before the answer' });
}

export function statusError({ status, headers }: StreamedResponse): McpError {
  return new McpError(failureOfStatus(status, headers));
}

export function isEventStream({ headers }: StreamedResponse): boolean {
  return /^text\/event-stream/i.test(headers['content-type'] ?? '');
}

/** Resolves when the stream ends. An event that grows past `maxEventBytes` rejects it. */
export async function readEvents(
  { body }: StreamedResponse,
  handlers: { onEvent(event: EventSourceMessage): void; onRetry?(ms: number): void },
  maxEventBytes?: number,
): Promise<void> {
  const parser = createParser({
    ...handlers,
    maxBufferSize: maxEventBytes,
    onError(error) {
      if (error.type === 'max-buffer-size-exceeded')
        throw new McpError({
          code: 'too-large',
          message: 'The answer exceeds limits.documentBytes',
        });
    },
  });
  const decoder = new TextDecoder();
  for await (const chunk of body) parser.feed(decoder.decode(chunk, { stream: true }));
}
