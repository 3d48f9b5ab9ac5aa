import { baseOf, probe } from '@waypost/connectors';
import { bindingsOf, parseHttpUrl } from '@waypost/model';
import type { Binding, Service } from '@waypost/model';
import type { Access } from '@waypost/outbound';

const MAX_TRIED_PATHS = 3;

/**
 * A card may name the path that a balancer gives its agent, such as `/sums/`, while the agent itself
 * listens at `/`. When nothing answers at the card's path on the declared origin, this moves the
 * reading's endpoints to a path at which something does.
 */
export async function atAnsweringEndpoint(
  service: Service,
  access: Access & { signal?: AbortSignal },
): Promise<Service> {
  const [iface] = service.interfaces;
  if (!iface) return service;
  const bindings = bindingsOf(iface);
  const main = bindings.find(({ transport }) => transport === 'JSONRPC') ?? iface;
  const named = parseHttpUrl(main.endpoint ?? '');
  const declared = new URL(access.namedUrl);
  const base = baseOf(declared).replace(/\/(?:\.well-known\/)?[^/]*\.json$/, '');
  if (!named || withoutSlash(declared.origin + named.pathname) === base) return service;

  const answersAt = async (endpoint: string): Promise<boolean> => {
    const { state } = await probe({ ...main, protocol: iface.protocol, endpoint }, access);
    return state !== 'wrong-protocol';
  };
  if (await answersAt(declared.origin + named.pathname + named.search)) return service;
  for (const path of shorterPaths(named.pathname)) {
    if (!(await answersAt(base + path + named.search))) continue;
    const from = withoutSlash(named.origin + named.pathname);
    const moved = <T extends Binding>(binding: T): T => {
      const href = parseHttpUrl(binding.endpoint ?? '')?.href ?? '';
      if (href === named.href) return { ...binding, endpoint: base + path + named.search };
      if (!href.startsWith(`${from}/`)) return binding;
      return { ...binding, endpoint: withoutSlash(base + path) + href.slice(from.length) };
    };
    const alternates = iface.alternates && { alternates: iface.alternates.map(moved) };
    return { ...service, interfaces: [{ ...moved(iface), ...alternates }] };
  }
  return service;
}

/** The path without its first segment, then without its first two, and so on. The last is the root. */
function shorterPaths(path: string): string[] {
  const starts = [...path.matchAll(/(?<!^)\/(?=.)/g)].slice(0, MAX_TRIED_PATHS - 1);
  return [...starts.map(({ index }) => path.slice(index)), '/'];
}

function withoutSlash(url: string): string {
  return url.replace(/\/$/, '');
}
