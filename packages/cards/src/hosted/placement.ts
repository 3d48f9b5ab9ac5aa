import { bindingsOf, isLoopbackHost, parseHttpUrl, serviceUrls } from '@waypost/model';
import type {
  A2aDeclaration,
  Binding,
  HostedProtocol,
  Interface,
  McpDeclaration,
  Problem,
  Settings,
} from '@waypost/model';
import { quote } from '../read/findings';
import { isInternalHost, parseAddress } from './internal';

export interface Hosting {
  name: string;
  protocol: HostedProtocol;
  declared: A2aDeclaration | McpDeclaration;
  settings: Pick<Settings, 'host' | 'defaults'>;
}

/** Where an interface is published, and what lies behind that. */
export interface Placement {
  bindings: Binding[];
  upstream?: string;
  /** Set when it is published elsewhere than where it runs: each internal endpoint, and its public form. */
  moved?: [from: string, to: string][];
  problems: Problem[];
}

type Callable = Binding & { endpoint: string };

const CARRIED = ['JSONRPC', 'HTTP+JSON', 'streamable-http', 'sse'];

/** A `publicUrl` says that something else routes there, so it beats the default but not `proxy: true`. */
export function isProxied({ declared, settings }: Pick<Hosting, 'declared' | 'settings'>): boolean {
  return (
    declared.url !== undefined &&
    (declared.proxy ?? (settings.defaults.proxy && !declared.publicUrl))
  );
}

export function place(iface: Interface, hosting: Hosting): Placement {
  const { name, protocol, declared, settings } = hosting;
  const bindings = bindingsOf(iface);
  if (declared.url === undefined) return { bindings, problems: [] };
  const proxyUrl = serviceUrls(settings.host.publicUrl, name)[protocol];
  const publicUrl = declared.publicUrl ?? (isProxied(hosting) ? proxyUrl : undefined);
  const callable = bindings.filter(
    (binding): binding is Callable => binding.endpoint !== undefined,
  );
  const carried = callable.filter(({ transport = '' }) => CARRIED.includes(transport));
  const main = carried.find(({ transport }) => transport === 'JSONRPC') ?? carried[0];

  if (callable.length === 0 || (publicUrl !== undefined && !main)) {
    const message = `The ${protocol} card names no ${callable.length > 0 ? 'HTTP ' : ''}address to call, so none is published. Mend the card, or declare its skills.`;
    return {
      bindings: [],
      moved: [],
      problems: [problem('error', 'missing-endpoint', protocol, message)],
    };
  }
  if (publicUrl === undefined || !main) {
    const problems = callable
      .flatMap(({ endpoint }) => checkReachable(endpoint, hosting))
      .slice(0, 1);
    const { endpoint } = main ?? {};
    const own = endpoint !== undefined && !isInternalHost(new URL(endpoint).hostname);
    const upstream = own ? endpoint : endpoint && onDeclaredOrigin(endpoint, declared.url);
    return { bindings, upstream, problems };
  }

  const moved = new Map<string, string>();
  const published = [main, ...carried.filter((binding) => binding !== main)].flatMap((binding) => {
    const below = pathBelow(binding.endpoint, main.endpoint);
    // Only A2A has paths below its endpoint.
    if (below === undefined || (below !== '' && protocol !== 'a2a')) return [];
    const endpoint = below === '' ? publicUrl : publicUrl.replace(/\/$/, '') + below;
    moved.set(binding.endpoint, endpoint);
    return { ...binding, endpoint };
  });
  // An agent that already names its public address has not told where it listens inside.
  const upstream =
    main.endpoint === publicUrl
      ? baseOf(declared.url)
      : onDeclaredOrigin(main.endpoint, declared.url);
  const local = bindings.filter(({ transport }) => transport === 'stdio');
  return {
    bindings: [...published, ...local],
    upstream,
    moved: [...moved, [upstream, publicUrl]],
    problems: [],
  };
}

export function problem(
  severity: Problem['severity'],
  code: string,
  protocol: string,
  message: string,
): Problem {
  return { severity, code, path: `/${protocol}/url`, message };
}

/** A card often says `localhost`. Its path is right, and the declaration knows the origin. */
function onDeclaredOrigin(endpoint: string, declaredUrl: string): string {
  if (endpoint === declaredUrl) return endpoint;
  const { pathname, search } = new URL(endpoint);
  return new URL(declaredUrl).origin + pathname + search;
}

/** The declared URL less any card's name. */
function baseOf(declaredUrl: string): string {
  return declaredUrl.replace(/\/(?:\.well-known\/)?[^/]*\.json$/, '/');
}

/** The rest of `endpoint`'s path, when it lies at or below `base`. */
function pathBelow(endpoint: string, base: string): string | undefined {
  const [own, root] = [endpoint, base].map((url) => new URL(url).href.replace(/\/$/, '')) as [
    string,
    string,
  ];
  return own === root || own.startsWith(`${root}/`) ? own.slice(root.length) : undefined;
}

function checkReachable(endpoint: string, { protocol, declared, settings }: Hosting): Problem[] {
  const url = parseAddress(endpoint);
  if (!url || !isInternalHost(url.hostname)) return [];
  // A Waypost that is itself on loopback serves this machine alone, where the address does work.
  const local = [url, new URL(settings.host.publicUrl)].every(({ hostname }) =>
    isLoopbackHost(hostname),
  );
  if (local && url.port === parseHttpUrl(declared.url ?? '')?.port) return [];
  const message = `${quote(endpoint)} is an internal address, which callers cannot reach. Set ${protocol}.proxy to true, or give ${protocol}.publicUrl.`;
  return [problem('warning', 'internal-address', protocol, message)];
}
