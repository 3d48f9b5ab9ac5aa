import { parseHttpUrl } from '@waypost/model';
import { OutboundError } from './network-failure';
import { streamingRequest } from './streaming-request';
import type { StreamedResponse, StreamRules } from './streaming-request';

export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

const NO_BODY = new Set([204, 205, 304]);

/** `streamingRequest` in the form of `fetch`. */
export async function streamingFetch(
  rules: StreamRules,
  input: string | URL | Request,
  init: RequestInit = {},
): Promise<Response> {
  const address = input instanceof Request ? input.url : String(input);
  if (!parseHttpUrl(address)) throw new OutboundError('bad-url', 'Expected an http(s) URL');
  // Through a Request, text would become a stream only to be read back.
  const text = typeof init.body === 'string' ? init.body : undefined;
  // The signal stays apart: a Request follows it only for as long as the Request is referenced.
  const request = new Request(input, { ...init, ...(text && { body: null }), signal: null });
  const response = await streamingRequest(rules, address, {
    method: request.method,
    headers: Object.fromEntries(request.headers),
    body: text || (request.body ? Buffer.from(await request.arrayBuffer()) : undefined),
    redirect: request.redirect,
    signal: init.signal ?? (input instanceof Request ? input.signal : undefined),
  });
  return toResponse(response);
}

function toResponse(streamed: StreamedResponse): Response {
  const { url, status, headers } = streamed;
  if (NO_BODY.has(status)) streamed.discard();
  const body = NO_BODY.has(status) ? null : toStream(streamed);
  const response = new Response(body, { status, headers: headers as Record<string, string> });
  return Object.defineProperty(response, 'url', { value: url });
}

function toStream(streamed: StreamedResponse): ReadableStream {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await streamed.body.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => streamed.discard(),
  });
}
