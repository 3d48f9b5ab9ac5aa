import {
  bindingsOf,
  isCallProtocol,
  isLoopbackHost,
  parseHttpUrl,
  serviceUrls,
} from '@waypost/model';
import type { Binding, CallProtocol, Interface, Problem } from '@waypost/model';
import { quote } from '../json/findings';
import { PROTOCOLS } from '../protocols';
import type { DeclaredInterface, Placement } from '../protocols/protocol';
import { isInternalHost, parseAddress } from './internal-addresses';

type Callable = Binding & { endpoint: string };

/** A `publicUrl` says that something else routes there, so it beats the default but not `proxy: true`. */
export function isProxied({
  declared,
  settings,
}: Pick<DeclaredInterface, 'declared' | 'settings'>): boolean {
  return (
    declared.url !== undefined &&
    (declared.proxy ?? (settings.defaults.proxy && !declared.publicUrl))
  );
}

/** Whether callers use another address than the one at which it runs. */
export function isPublishedElsewhere(
  declared: DeclaredInterface['declared'] | undefined,
  settings: DeclaredInterface['settings'],
): boolean {
  return (
    declared !== undefined && (Boolean(declared.publicUrl) || isProxied({ declared, settings }))
  );
}

export function placeInterface(iface: Interface, declaredInterface: DeclaredInterface): Placement {
  const { protocol } = declaredInterface;
  return isCallProtocol(protocol)
    ? placeEndpoint(iface, { ...declaredInterface, protocol })
    : PROTOCOLS[protocol].place(iface, declaredInterface);
}

function placeEndpoint(
  iface: Interface,
  declaredInterface: DeclaredInterface & { protocol: CallProtocol },
): Placement {
  const { name, protocol, declared, settings } = declaredInterface;
  const { proxiedTransports, preferredTransport, hasSubpaths } = PROTOCOLS[protocol];
  const bindings = bindingsOf(iface);
  if (declared.url === undefined) return { bindings, problems: [] };
  const proxyUrl = serviceUrls(settings.host.publicUrl, name)[protocol];
  const publicUrl = declared.publicUrl ?? (isProxied(declaredInterface) ? proxyUrl : undefined);
  const callable = bindings.filter(
    (binding): binding is Callable => binding.endpoint !== undefined,
  );
  const proxiable = callable.filter(({ transport = '' }) => proxiedTransports.includes(transport));
  const main = proxiable.find(({ transport }) => transport === preferredTransport) ?? proxiable[0];

  if (callable.length === 0 || (publicUrl !== undefined && !main)) {
    const message = `The ${protocol} card names no ${callable.length > 0 ? 'HTTP ' : ''}address to call, so none is published. Correct the card, or declare its skills.`;
    return {
      bindings: [],
      rewrites: [],
      problems: [urlProblem('error', 'missing-endpoint', protocol, message)],
    };
  }
  if (publicUrl === undefined || !main) {
    const problems = callable
      .flatMap(({ endpoint }) => checkReachable(endpoint, declaredInterface))
      .slice(0, 1);
    const { endpoint } = main ?? {};
    const own = endpoint !== undefined && !isInternalHost(new URL(endpoint).hostname);
    const upstream = own ? endpoint : endpoint && onDeclaredOrigin(endpoint, declared.url);
    return { bindings, upstream, problems };
  }

  const rewrites = new Map<string, string>();
  const published = [main, ...proxiable.filter((binding) => binding !== main)].flatMap(
    (binding) => {
      const below = pathBelow(binding.endpoint, main.endpoint);
      if (below === undefined || (below !== '' && !hasSubpaths)) return [];
      const endpoint = below === '' ? publicUrl : publicUrl.replace(/\/$/, '') + below;
      rewrites.set(binding.endpoint, endpoint);
      return { ...binding, endpoint };
    },
  );
  // A card that already names the public address does not give the internal one.
  const upstream =
    main.endpoint === publicUrl
      ? baseOf(declared.url)
      : onDeclaredOrigin(main.endpoint, declared.url);
  const local = bindings.filter(({ transport }) => transport === 'stdio');
  return {
    bindings: [...published, ...local],
    upstream,
    rewrites: [...rewrites, [upstream, publicUrl]],
    problems: checkLeftOut(
      callable.filter(({ endpoint }) => !rewrites.has(endpoint)),
      main,
      protocol,
    ),
  };
}

function checkLeftOut([first, ...more]: Callable[], main: Callable, protocol: string): Problem[] {
  if (!first) return [];
  const which = `${quote(first.transport ?? protocol)} at ${quote(first.endpoint)}${more.length > 0 ? ` and ${more.length} more` : ''}`;
  const message = `The published card leaves out the binding ${which}. Only HTTP bindings at or below ${quote(main.endpoint)} have a public address.`;
  return [urlProblem('warning', 'binding-left-out', protocol, message)];
}

export function urlProblem(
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

/** The declared URL without a card's file name. */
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

function checkReachable(
  endpoint: string,
  { protocol, declared, settings }: DeclaredInterface,
): Problem[] {
  const url = parseAddress(endpoint);
  if (!url || !isInternalHost(url.hostname)) return [];
  // A Waypost that is itself on loopback serves this machine alone, where the address does work.
  const local = [url, new URL(settings.host.publicUrl)].every(({ hostname }) =>
    isLoopbackHost(hostname),
  );
  if (local && url.port === parseHttpUrl(declared.url ?? '')?.port) return [];
  const message = `${quote(endpoint)} is an internal address, which callers cannot reach. Set ${protocol}.proxy to true, or give ${protocol}.publicUrl.`;
  return [urlProblem('warning', 'internal-address', protocol, message)];
}
