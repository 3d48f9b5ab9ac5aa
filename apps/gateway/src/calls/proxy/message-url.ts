import { isJsonObject, parseHttpUrl } from '@waypost/model';
import type { SecretBox } from '@waypost/store';
import type { ProxyTarget } from './proxy-target';

const PARAMETER = 'waypost-session';

type Target = Pick<ProxyTarget, 'name' | 'endpoint' | 'upstream'>;

/**
 * The public form of the URL that an HTTP+SSE server gives for its messages. That URL may lie
 * outside the upstream's path, so it travels sealed: callers can neither read nor choose it, and
 * every replica can open it.
 */
export function sealMessageUrl(box: SecretBox, target: Target, given: string): string {
  const { pathname, search } = parseHttpUrl(given, target.upstream.href) ?? target.upstream;
  const sealed = box.seal({ messagesOf: target.name, path: pathname + search });
  // Relative, since clients refuse a message URL on another origin than the one they called.
  return `${new URL(target.endpoint).pathname}?${PARAMETER}=${sealed}`;
}

/** The upstream's path for a query that `sealMessageUrl` made for this service. */
export function openMessageUrl(box: SecretBox, target: Target, query: string): string | undefined {
  const sealed = new URLSearchParams(query).get(PARAMETER);
  const opened = sealed && box.openIfPossible<unknown>(sealed);
  if (!isJsonObject(opened) || opened.messagesOf !== target.name) return undefined;
  return typeof opened.path === 'string' ? opened.path : undefined;
}
