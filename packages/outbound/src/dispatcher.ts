import { parseHttpUrl } from '@waypost/model';
import { Dispatcher } from 'undici';
import { OutboundError } from './network-failure';

/** Sends one request to the URL's origin, if the guard lets it. */
export type Dispatch = (
  url: URL,
  options: Dispatcher.DispatchOptions,
  handler: Dispatcher.DispatchHandler,
) => boolean;

/** The guard as an undici dispatcher. Its connections belong to `Outbound`, so closing it does nothing. */
export class GuardedDispatcher extends Dispatcher {
  /** The proxy asks for one origin over and over. */
  private last?: URL;

  constructor(private readonly send: Dispatch) {
    super();
  }

  override dispatch(
    options: Dispatcher.DispatchOptions,
    handler: Dispatcher.DispatchHandler,
  ): boolean {
    const origin = String(options.origin);
    const url = origin === this.last?.origin ? this.last : (this.last = parseHttpUrl(origin));
    // An absolute target would make a proxy fetch another host than the one that was checked.
    if (url && options.path.startsWith('/')) return this.send(url, options, handler);
    return failDispatch(handler, new OutboundError('bad-url', 'Expected an http(s) URL'));
  }

  override async close(): Promise<void> {}

  override async destroy(): Promise<void> {}
}

/** Reports an error to a handler of either of undici's two styles. */
export function failDispatch(handler: Dispatcher.DispatchHandler, error: Error): false {
  if (handler.onResponseError) handler.onResponseError(undefined as never, error);
  else handler.onError?.(error);
  return false;
}

/** Sets headers, named in lower case, over those of a request in any form that undici takes. */
export function withHeaders(
  options: Dispatcher.DispatchOptions,
  added: Record<string, string>,
): Dispatcher.DispatchOptions {
  const kept = headerPairs(options.headers).filter(
    ([name]) => !Object.hasOwn(added, name.toLowerCase()),
  );
  return { ...options, headers: [...kept, ...Object.entries(added)].flat() as string[] };
}

function headerPairs(headers: Dispatcher.DispatchOptions['headers']): [string, unknown][] {
  if (!headers) return [];
  if (Array.isArray(headers)) {
    return headers.flatMap((name, at) => (at % 2 ? [] : [[String(name), headers[at + 1]]]));
  }
  return Symbol.iterator in headers ? [...headers] : Object.entries(headers);
}
