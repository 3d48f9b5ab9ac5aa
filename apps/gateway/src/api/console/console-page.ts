import { randomBytes } from 'node:crypto';

/**
 * The way from a page's address to `/console/`. It is relative, so it works both behind an
 * ingress that strips a path and on the server's own port, and it repeats nothing of the request.
 */
export function baseHref(requestUrl: string): string {
  const [path = ''] = requestUrl.split('?');
  const depth = path.split('/').length - 3;
  if (depth < 0) return 'console/';
  return depth === 0 ? './' : '../'.repeat(depth);
}

function contentSecurityPolicy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    // The component library adds two small style elements, which carry the nonce.
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'self'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    // No string can become markup or script, whatever a card contains.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ].join('; ');
}

export function renderPage(
  template: string,
  requestUrl: string,
): { html: string; headers: Record<string, string> } {
  const nonce = randomBytes(16).toString('base64');
  const head = `<base href="${baseHref(requestUrl)}" /><meta property="csp-nonce" nonce="${nonce}" />`;
  return {
    html: template.replace('<head>', `<head>${head}`),
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': contentSecurityPolicy(nonce),
      'cache-control': 'no-store',
      'cross-origin-opener-policy': 'same-origin',
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    },
  };
}
