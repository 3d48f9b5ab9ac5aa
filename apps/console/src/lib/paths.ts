export const SERVICES = { to: '/services', label: 'Services' };
export const SOURCES = { to: '/sources', label: 'Sources' };
export const TOOLSETS = { to: '/toolsets', label: 'Toolsets' };

export function servicePath(id: string, tab?: string): string {
  return `/services/${encodeURIComponent(id)}${tab ? `/${tab}` : ''}`;
}

export function sourcePath(id: string): string {
  return `/sources/${encodeURIComponent(id)}`;
}

export function toolsetPath(name: string): string {
  return `/toolsets/${encodeURIComponent(name)}`;
}

export function decisionPath(id: string): string {
  return `/routing/decisions/${encodeURIComponent(id)}`;
}

/** The sign-in form, which leads on to the view `next`. */
export function signInPath(next: string): string {
  return next === '/' ? '/sign-in' : withQuery('/sign-in', { next });
}

export function withQuery(path: string, params: Record<string, string>): string {
  return `${path}?${new URLSearchParams(params)}`;
}
