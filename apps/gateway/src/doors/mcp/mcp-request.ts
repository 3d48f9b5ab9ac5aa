import type { IncomingHttpHeaders } from 'node:http';
import { isJsonObject } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { HttpError } from '../../platform/http/http-error';
import { fromText } from './lenient-input';

const MAX_BATCH = 100;

/** The messages of a POST, made ready for the SDK. Revision 2025-03-26 has batches. */
export function messagesIn(body: unknown, headers: IncomingHttpHeaders): unknown[] {
  if (body === undefined) throw new HttpError(400, 'invalid-json', 'The body is empty');
  const messages = [body].flat();
  if (messages.length > MAX_BATCH)
    throw new HttpError(400, 'invalid-input', `The limit is ${MAX_BATCH} messages in a batch`);
  // The SDK looks for both types by name, though a caller that takes anything takes them too.
  if (!headers.accept || headers.accept.includes('*/*'))
    headers.accept = 'application/json, text/event-stream';
  for (const message of messages) readArgumentsFromText(message);
  return messages;
}

/** From here on, the handler writes the response itself. */
export function takeOver(reply: FastifyReply, cors: Record<string, string>): void {
  reply.hijack();
  reply.raw.setHeaders(new Map(Object.entries({ ...cors, 'x-request-id': reply.request.id })));
}

/** Some hosts pass on a model's arguments as the text that it wrote, or as null when there are none. */
function readArgumentsFromText(message: unknown): void {
  if (!isJsonObject(message) || message.method !== 'tools/call' || !isJsonObject(message.params))
    return;
  message.params.arguments = fromText(message.params.arguments || {});
}
