import { bindingsOf, parseHttpUrl, trustRank } from '@waypost/model';
import type { Binding, Interface, Listing } from '@waypost/model';
import { compact, unique, uniqueBy } from '../json/objects';

/** The one form in which endpoints are compared. */
export function endpointKeys(iface: Interface): string[] {
  return bindingsOf(iface).flatMap(({ endpoint, tenant = '' }: Binding) => {
    if (endpoint === undefined) return [];
    return `${(parseHttpUrl(endpoint)?.href ?? endpoint).replace(/\/$/, '')} ${tenant}`;
  });
}

/**
 * Makes one listing of several that describe one service. The first wins, and the others fill
 * its gaps. Its trust is the lowest of the first and of any that added an endpoint or capabilities.
 */
export function combine([main, ...others]: [Listing, ...Listing[]]): Listing {
  if (others.length === 0) return main;
  const interfaces = new InterfaceIndex(main.service.interfaces);
  let { trust, service } = main;
  for (const other of others) {
    const added = other.service.interfaces.map((iface) => interfaces.merge(iface)).includes(true);
    if (added && trustRank(other.trust) < trustRank(trust)) trust = other.trust;
    // A title or a version applies only to its own document.
    service = {
      ...compact({ ...other.service, title: undefined, version: undefined }),
      ...service,
    };
  }
  const all = [main, ...others];
  return {
    service: {
      ...service,
      tags: unique(all.flatMap((one) => one.service.tags)),
      examples: unique(all.flatMap((one) => one.service.examples)),
      interfaces: interfaces.list,
      entries: uniqueBy(
        all.flatMap((one) => one.service.entries),
        (entry) => JSON.stringify([entry.identifier, entry.type]),
      ),
    },
    trust,
    via: unique(all.flatMap((one) => one.via)),
    partial: all.some((one) => one.partial),
  };
}

/** A service's interfaces while documents are added, indexed by endpoint to keep merging linear. */
class InterfaceIndex {
  readonly list: Interface[] = [];
  private readonly positions = new Map<string, number>();

  constructor(own: Interface[]) {
    for (const iface of own) this.put(iface, this.list.length);
  }

  /** Merges it in, and says whether it added an endpoint or capabilities. */
  merge(iface: Interface): boolean {
    const position = this.positionOf(iface) ?? this.list.length;
    const known = this.list[position];
    const merged = known ? fillGaps(known, iface) : iface;
    this.put(merged, position);
    return (
      merged.endpoint !== known?.endpoint || detailLevel(merged) > (known ? detailLevel(known) : 0)
    );
  }

  private positionOf(iface: Interface): number | undefined {
    const shared = endpointKeys(iface).map((key) => this.positions.get(`${iface.protocol} ${key}`));
    const first = this.positions.get(iface.protocol);
    const lacksEndpoint =
      iface.endpoint === undefined || this.list[first ?? -1]?.endpoint === undefined;
    return shared.find((position) => position !== undefined) ?? (lacksEndpoint ? first : undefined);
  }

  private put(iface: Interface, position: number): void {
    this.list[position] = iface;
    if (!this.positions.has(iface.protocol)) this.positions.set(iface.protocol, position);
    for (const key of endpointKeys(iface)) this.positions.set(`${iface.protocol} ${key}`, position);
  }
}

function fillGaps(known: Interface, other: Interface): Interface {
  const [main, rest] =
    known.endpoint === undefined && other.endpoint ? [other, known] : [known, other];
  return compact({
    ...rest,
    ...main,
    alternates: main.alternates,
    tenant: main.tenant,
    protocolVersions:
      main.protocolVersions.length > 0 ? main.protocolVersions : rest.protocolVersions,
    auth: main.auth.schemes.length > 0 ? main.auth : rest.auth,
    features: { ...rest.features, ...main.features },
    capabilities: detailLevel(rest) > detailLevel(main) ? rest.capabilities : main.capabilities,
  });
}

/** Described capabilities beat bare names from an entry, which beat none. */
function detailLevel({ capabilities: [first] }: Interface): number {
  if (!first) return 0;
  return first.kind === 'listed' ? 1 : 2;
}
