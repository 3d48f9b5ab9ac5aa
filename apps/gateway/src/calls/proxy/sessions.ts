import { isJsonObject, parseHttpUrl } from '@waypost/model';
import type { SecretBox } from '@waypost/store';

// What the proxy must know of an MCP session travels with the caller, sealed: callers can neither
// read nor choose it, and every replica can open it.

const PARAMETER = 'waypost-session';
const ID_PREFIX = 'wp.';

/** As in `ProxyTarget`. */
interface Target {
  name: string;
  endpoint: string;
  upstream: URL;
}

export interface SessionState {
  /** What a balancer set when the session began. Stock clients keep no cookies. */
  cookie?: string;
  /** Under `callWith`, the server cannot tell callers apart, so the proxy keeps a session to its own. */
  callerId?: string;
}

export interface Session extends SessionState {
  /** On Streamable HTTP: the server's own `Mcp-Session-Id`. */
  id?: string;
  /** On HTTP+SSE: where the server takes messages, which may lie outside its endpoint's path. */
  path?: string;
}

/** The id as it is, when there is nothing to add to it. */
export function sealSessionId(
  box: SecretBox,
  { name }: Target,
  id: string,
  state: SessionState,
): string {
  return state.cookie || state.callerId
    ? ID_PREFIX + box.seal({ sessionOf: name, id, ...state })
    : id;
}

export function openSessionId(
  box: SecretBox,
  { name }: Target,
  given: unknown,
): Session | undefined {
  if (typeof given !== 'string' || !given.startsWith(ID_PREFIX)) return undefined;
  const opened = box.openIfPossible<unknown>(given.slice(ID_PREFIX.length));
  return isJsonObject(opened) && opened.sessionOf === name ? opened : undefined;
}

/** The upstream's path in the URL that an HTTP+SSE server gives for its messages. */
export function messagePathOf({ upstream }: Target, given: string): string {
  const { pathname, search } = parseHttpUrl(given, upstream.href) ?? upstream;
  return pathname + search;
}

/** Relative, since clients refuse a message URL on another origin than the one they called. */
export function sealMessageUrl(box: SecretBox, target: Target, session: Session): string {
  const sealed = box.seal({ messagesOf: target.name, ...session });
  return `${new URL(target.endpoint).pathname}?${PARAMETER}=${sealed}`;
}

export function openMessageUrl(box: SecretBox, target: Target, query: string): Session | undefined {
  const sealed = query && new URLSearchParams(query).get(PARAMETER);
  const opened = sealed && box.openIfPossible<unknown>(sealed);
  return isJsonObject(opened) && opened.messagesOf === target.name ? opened : undefined;
}
