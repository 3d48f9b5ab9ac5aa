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
 * Makes one listing of several that describe one service. The first speaks, and the others fill
 * its gaps. It is trusted no more than any part that added something to call.
 */
export function combine([main, ...others]: [Listing, ...Listing[]]): Listing {
  if (others.length === 0) return main;
  const interfaces = new Interfaces(main.service.interfaces);
  let { trust, service } = main;
  for (const other of others) {
    const added = other.service.interfaces.map((iface) => interfaces.absorb(iface)).includes(true);
    if (added && trustRank(other.trust) < trustRank(trust)) trust = other.trust;
    // A title or a version says something of its own document only.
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

/** A service's interfaces while documents are added, indexed so that thousands cost no more each. */
class Interfaces {
  readonly list: Interface[] = [];
  private readonly places = new Map<string, number>();

  constructor(own: Interface[]) {
    for (const iface of own) this.put(iface, this.list.length);
  }

  /** Whether it told of an endpoint or of capabilities that were not known. */
  absorb(iface: Interface): boolean {
    const place = this.placeOf(iface) ?? this.list.length;
    const known = this.list[place];
    const merged = known ? fillGaps(known, iface) : iface;
    this.put(merged, place);
    return merged.endpoint !== known?.endpoint || detail(merged) > (known ? detail(known) : 0);
  }

  private placeOf(iface: Interface): number | undefined {
    const shared = endpointKeys(iface).map((key) => this.places.get(`${iface.protocol} ${key}`));
    const first = this.places.get(iface.protocol);
    const vague = iface.endpoint === undefined || this.list[first ?? -1]?.endpoint === undefined;
    return shared.find((place) => place !== undefined) ?? (vague ? first : undefined);
  }

  private put(iface: Interface, place: number): void {
    this.list[place] = iface;
    if (!this.places.has(iface.protocol)) this.places.set(iface.protocol, place);
    for (const key of endpointKeys(iface)) this.places.set(`${iface.protocol} ${key}`, place);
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
    capabilities: detail(rest) > detail(main) ? rest.capabilities : main.capabilities,
  });
}

/** Described capabilities beat bare names from an entry, which beat none. */
function detail({ capabilities: [first] }: Interface): number {
  if (!first) return 0;
  return first.kind === 'listed' ? 1 : 2;
}
