import { z } from 'zod';
import type { CallProtocol, HostedProtocol } from './protocol';

const DOMAIN = /^(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\.)*[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/;
const HAS_SCHEME = /^[a-z][a-z0-9+.-]*:\/\//i;
const LOOPBACK = /^(?:localhost|.+\.localhost|127(?:\.\d+){3}|\[::1\])$/;
const NO_CREDENTIALS = 'Put credentials in headers, not in the URL';

export function parseHttpUrl(text: string, base?: string): URL | undefined {
  if (!URL.canParse(text, base)) return undefined;
  const url = new URL(text, base);
  return url.protocol === 'http:' || url.protocol === 'https:' ? url : undefined;
}

/** Takes a hostname as `URL` gives it. */
export function isLoopbackHost(hostname: string): boolean {
  return LOOPBACK.test(hostname);
}

/** The one URL for a source as people type it: a bare domain, or a URL in any letter case. */
export function sourceUrl(typed: string): string | undefined {
  const text = typed.trim();
  if (/\s/.test(text)) return undefined;
  const bare = !HAS_SCHEME.test(text);
  const url = parseHttpUrl(bare ? `https://${text}` : text);
  if (!url || !/^(?:[\w-]+(?:\.[\w-]+)*\.?|\[.+\])$/.test(url.hostname)) return undefined;
  url.hostname = url.hostname.replace(/\.$/, '');
  url.hash = '';
  return bare && isLoopbackHost(url.hostname) ? url.href.replace('https:', 'http:') : url.href;
}

function hasNoCredentials(href: string | undefined): boolean {
  const url = parseHttpUrl(href ?? '');
  return !url?.username && !url?.password;
}

export const domainSchema = z
  .string()
  .max(253)
  .regex(DOMAIN, 'Expected a domain such as example.com');

export const httpUrlSchema = z
  .string()
  .max(2048)
  .regex(/^https?:\/\/[^\s]+$/, {
    error: 'Expected a URL that starts with http:// or https://',
    abort: true,
  })
  .refine((text) => parseHttpUrl(text) !== undefined, 'Expected a valid URL')
  .refine(hasNoCredentials, NO_CREDENTIALS);

export const sourceUrlSchema = z
  .string()
  .min(1)
  .max(2048)
  .refine((text) => sourceUrl(text) !== undefined, 'Expected a domain, or an http(s) URL')
  .refine((text) => hasNoCredentials(sourceUrl(text)), NO_CREDENTIALS);

/** Where a hosted service's public addresses lie. The base ends in a slash, or clients lose its last segment. */
export function serviceUrls(
  publicUrl: string,
  name: string,
): Record<'base' | 'aiCard' | CallProtocol | `${HostedProtocol}Card`, string> {
  const base = publicLink(publicUrl, `/agents/${name}/`);
  return {
    base,
    aiCard: `${base}ai-card.json`,
    a2aCard: `${base}.well-known/agent-card.json`,
    mcpCard: `${base}mcp/server-card`,
    openapiCard: `${base}openapi.json`,
    skillCard: `${base}SKILL.md`,
    a2a: `${base}a2a`,
    mcp: `${base}mcp`,
  };
}

/** Every published link starts at `publicUrl`, whose own path stays. */
export function publicLink(publicUrl: string, path: string): string {
  return publicUrl.replace(/\/+$/, '') + path;
}

/** Plain HTTP on loopback never leaves the machine. */
export function isInsecure(address: string | undefined): boolean {
  const url = parseHttpUrl(address ?? '');
  return url?.protocol === 'http:' && !isLoopbackHost(url.hostname);
}
