import type { CardReading } from '@waypost/cards';
import { bindingsOf, parseHttpUrl } from '@waypost/model';

/** Whether a URL is that of one document, so that no paths under it need be tried. */
export function isDocumentUrl({ pathname }: URL): boolean {
  return /\.(?:json|ya?ml|md)$|\/\.well-known\/.|\/server-card$/i.test(pathname);
}

/** Whether a URL ends as that of an MCP server usually does. */
export function isMcpEndpointUrl({ pathname }: URL): boolean {
  return /\/(?:mcp|sse)\/?$/.test(pathname);
}

/** Whether a URL ends as that of MCP's old transport, which answers a GET with an endless stream. */
export function isSseUrl({ pathname }: URL): boolean {
  return /\/sse\/?$/.test(pathname);
}

/** The URL without a query or a closing slash, so that a path can be appended. */
export function baseOf({ origin, pathname }: URL): string {
  return origin + pathname.replace(/\/$/, '');
}

/** By path alone, since a card often names its server by another host than the one that was asked. */
export function hasEndpointUnder({ services }: CardReading, base: string): boolean {
  const pathOf = (url = ''): string => `${parseHttpUrl(url)?.pathname.replace(/\/$/, '')}/`;
  return services
    .flatMap(({ interfaces }) => interfaces.flatMap(bindingsOf))
    .some(({ endpoint }) => pathOf(endpoint).startsWith(pathOf(base)));
}
