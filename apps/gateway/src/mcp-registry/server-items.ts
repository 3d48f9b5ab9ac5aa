import { serverJson } from '@waypost/cards';
import { identifierKey, maySee, winningSource } from '@waypost/model';
import type { Caller, ServiceRecord } from '@waypost/model';
import semver from 'semver';
import { invalidInput } from '../http/refusal';
import { OFFICIAL, serverItemSchema } from './schemas';
import type { ServerItem, ServerList, ServerQuery } from './schemas';

type Kept =
  | 'id'
  | 'sourceId'
  | 'hosted'
  | 'trust'
  | 'visibility'
  | 'owner'
  | 'maturity'
  | 'createdAt'
  | 'changedAt';

/** The little that the registry keeps of a service. */
export interface KnownService extends Pick<ServiceRecord, Kept> {
  identifierKey: string;
  /** Absent for a service without an MCP server, which still counts when it holds an identifier. */
  server?: ServerItem['server'];
}

type KnownServer = Required<Pick<KnownService, 'server'>> & KnownService;

export function knownService(record: ServiceRecord): KnownService {
  const { id, sourceId, hosted, trust, visibility, owner, maturity, createdAt, changedAt } = record;
  return {
    id,
    sourceId,
    hosted,
    trust,
    visibility,
    owner,
    maturity,
    createdAt,
    changedAt,
    identifierKey: identifierKey(record.identifier),
    server: record.quarantine
      ? undefined
      : serverItemSchema.shape.server.safeParse(serverJson(record)).data,
  };
}

/** What a caller may see, by name and then by version. One source speaks for each name. */
export function serverItems(services: Iterable<KnownService>, caller: Caller): ServerItem[] {
  const visible = [...services].filter((service) => maySee(caller, service));
  const servers = winners(visible, (service) => service.identifierKey)
    .flat()
    .filter((service): service is KnownServer => service.server !== undefined);
  return winners(servers, ({ server }) => server.name)
    .flatMap((listings) => {
      const versions = new Map(listings.map((listing) => [listing.server.version, listing]));
      const ordered = [...versions.values()].sort((a, b) =>
        compareVersions(a.server.version, b.server.version),
      );
      return ordered.map((listing) => itemOf(listing, listing === ordered.at(-1)));
    })
    .sort((a, b) => comparePlaces(placeOf(a), placeOf(b)));
}

function winners<T extends KnownService>(services: T[], keyOf: (service: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const service of services) {
    const key = keyOf(service);
    if (!groups.get(key)?.push(service)) groups.set(key, [service]);
  }
  return [...groups.values()].map((group) => {
    const winner = winningSource(group);
    return group.filter(({ sourceId }) => sourceId === winner);
  });
}

function itemOf(
  { server, maturity, createdAt, changedAt }: KnownServer,
  isLatest: boolean,
): ServerItem {
  const status = maturity === 'deprecated' ? 'deprecated' : 'active';
  return {
    server,
    _meta: { [OFFICIAL]: { status, publishedAt: createdAt, updatedAt: changedAt, isLatest } },
  };
}

type Place = [name: string, version: string];

function placeOf({ server }: ServerItem): Place {
  return [server.name, server.version];
}

function comparePlaces([aName, aVersion]: Place, [bName, bVersion]: Place): number {
  return aName === bName ? compareVersions(aVersion, bVersion) : aName < bName ? -1 : 1;
}

/** The cursor is the last item's place, so a change between pages skips and repeats nothing. */
export function pageOfServers(items: ServerItem[], query: ServerQuery): ServerList {
  const after = query.cursor ? readCursor(query.cursor) : undefined;
  const rest = items.filter(
    (item) => (!after || comparePlaces(placeOf(item), after) > 0) && matches(item, query),
  );
  const servers = rest.slice(0, query.limit);
  const last = rest.length > servers.length ? servers.at(-1) : undefined;
  const nextCursor = last && Buffer.from(placeOf(last).join(':')).toString('base64url');
  return { servers, metadata: { count: servers.length, nextCursor } };
}

function readCursor(cursor: string): Place {
  const [, name, version] =
    /^([\w.-]+\/[\w.-]+):(.+)$/s.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (name && version) return [name, version];
  throw invalidInput([{ path: '/cursor', message: "Use the last page's metadata.nextCursor" }]);
}

export function isVersion(item: ServerItem, version: string): boolean {
  return version === 'latest' ? item._meta[OFFICIAL].isLatest : item.server.version === version;
}

function matches(
  item: ServerItem,
  { search, version, updated_since: since }: ServerQuery,
): boolean {
  const mentions = (text: unknown): boolean =>
    typeof text === 'string' && text.toLowerCase().includes(search?.toLowerCase() ?? '');
  return (
    [item.server.name, item.server.title].some(mentions) &&
    (!version || isVersion(item, version)) &&
    (!since || Date.parse(item._meta[OFFICIAL].updatedAt) >= Date.parse(since))
  );
}

/** By SemVer, with what is not SemVer before all that is. */
function compareVersions(a: string, b: string): number {
  const parsed = (version: string): string => semver.valid(version, { loose: true }) ?? '0.0.0-0';
  return semver.compare(parsed(a), parsed(b)) || a.localeCompare(b, 'en', { numeric: true });
}
