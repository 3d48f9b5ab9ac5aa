import { isShadowed, localNameParser, maySee, rankListings } from '@waypost/catalog';
import type { LocalName, RankedListings } from '@waypost/catalog';
import { RESERVED_NAME, sameJson } from '@waypost/model';
import type { Caller } from '@waypost/model';
import type { IndexedServer, IndexedService } from './indexed-service';
import type { ServerItem, ServerList, ServerQuery } from './schemas';
import { byVersion, isVersion, itemOf, pageOf, readCursor, serverFilter } from './server-items';

type Groups<T> = Map<string, Set<T>>;
type Rankings = (
  identifierKey: string,
) => Omit<RankedListings<IndexedService>, 'versions'> & { versions: Set<IndexedService> };

function join<T>(groups: Groups<T>, key: string, member: T): void {
  groups.set(key, (groups.get(key) ?? new Set<T>()).add(member));
}

function leave<T>(groups: Groups<T>, key: string, member: T): void {
  const group = groups.get(key);
  if (group?.delete(member) && group.size === 0) groups.delete(key);
}

function hasServer(service: IndexedService): service is IndexedServer {
  return service.server !== undefined;
}

/**
 * The MCP servers by name. A request works out what its caller sees only for the names that it
 * reaches.
 */
export class Servers {
  private readonly byId = new Map<string, IndexedService>();
  private readonly byIdentifier: Groups<IndexedService> = new Map();
  private readonly byName: Groups<IndexedServer> = new Map();
  /** Sorted by the next request, so that a burst of changes costs one sort. */
  private names: string[] = [];
  private readonly newNames = new Set<string>();
  private localNameOf: (identifier: string) => LocalName | undefined = () => undefined;

  setDomain(domain: string): void {
    this.localNameOf = localNameParser(domain);
  }

  put(service: IndexedService): void {
    if (sameJson(this.byId.get(service.id), service)) return;
    const isNewName = hasServer(service) && !this.byName.has(service.server.name);
    this.remove(service.id);
    this.byId.set(service.id, service);
    join(this.byIdentifier, service.identifierKey, service);
    if (!hasServer(service)) return;
    join(this.byName, service.server.name, service);
    if (isNewName) this.newNames.add(service.server.name);
    if (this.newNames.size > 2 * this.byName.size) this.sortedNames();
  }

  remove(id: string): void {
    const service = this.byId.get(id);
    if (!service) return;
    this.byId.delete(id);
    leave(this.byIdentifier, service.identifierKey, service);
    if (hasServer(service)) leave(this.byName, service.server.name, service);
  }

  /** By version. */
  named(caller: Caller, name: string): ServerItem[] {
    return this.listed(caller, name, this.rankingsFor(caller), () => true);
  }

  /** By name, and then by version. */
  page(caller: Caller, query: ServerQuery): ServerList {
    const after = query.cursor ? readCursor(query.cursor) : undefined;
    const passes = serverFilter(query);
    const rankings = this.rankingsFor(caller);
    const items: ServerItem[] = [];
    for (const name of this.sortedNames()) {
      if (items.length > query.limit) break;
      if ((after && name < after.name) || ![...(this.byName.get(name) ?? [])].some(passes))
        continue;
      for (const item of this.listed(caller, name, rankings, passes)) {
        if (name === after?.name && byVersion(item.server, after) <= 0) continue;
        if (!query.version || isVersion(item, query.version)) items.push(item);
      }
    }
    return pageOf(items, query.limit);
  }

  /**
   * Each name is listed from one source only, as an identifier is, and its current listing is the
   * latest.
   */
  private listed(
    caller: Caller,
    name: string,
    rankings: Rankings,
    passes: (service: IndexedServer) => boolean,
  ): ServerItem[] {
    // Several identifiers come to one name, and not all of them are in our namespace.
    const hostedName = this.localNameOf(name)?.name;
    const isOurs =
      hostedName !== undefined && (hostedName === RESERVED_NAME || this.hosts(caller, hostedName));
    const { versions } = rankListings(
      [...(this.byName.get(name) ?? [])].filter(
        (service) =>
          (service.hosted || !isOurs) && rankings(service.identifierKey).versions.has(service),
      ),
    );
    const [first] = versions;
    const latest = first && rankings(first.identifierKey).current;
    const distinct = new Map(
      versions.toReversed().map((service) => [service.server.version, service]),
    );
    return [...distinct.values()]
      .filter((service) => !service.quarantine && passes(service))
      .sort((a, b) => byVersion(a.server, b.server))
      .map((service) => itemOf(service, service === latest));
  }

  private hosts(caller: Caller, name: string): boolean {
    const service = this.byId.get(name);
    return service !== undefined && service.hosted && maySee(caller, service);
  }

  private rankingsFor(caller: Caller): Rankings {
    const known = new Map<string, ReturnType<Rankings>>();
    return (key) => {
      let ranked = known.get(key);
      if (ranked) return ranked;
      const localName = this.localNameOf(key);
      const isEligible = (service: IndexedService): boolean =>
        maySee(caller, service) &&
        (service.hosted ||
          !localName ||
          !isShadowed(localName, service.trust, (name) => this.hosts(caller, name)));
      const { versions, current } = rankListings(
        [...(this.byIdentifier.get(key) ?? [])].filter(isEligible),
      );
      known.set(key, (ranked = { versions: new Set(versions), current }));
      return ranked;
    };
  }

  private sortedNames(): string[] {
    if (this.newNames.size > 0) {
      this.names = [...this.names, ...this.newNames]
        .sort()
        .filter((name, at, all) => name !== all[at - 1] && this.byName.has(name));
      this.newNames.clear();
    }
    return this.names;
  }
}
