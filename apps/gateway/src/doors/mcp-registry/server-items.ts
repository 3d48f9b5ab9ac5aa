import { compareVersions } from '@waypost/catalog';
import { takeWithinBytes } from '@waypost/model';
import { invalidInput } from '../../platform/http/http-error';
import type { IndexedServer } from './indexed-service';
import { OFFICIAL } from './schemas';
import type { ServerItem, ServerList, ServerQuery } from './schemas';

/** An item's name and version. As a cursor, a change between pages skips and repeats nothing. */
export type ItemKey = Pick<ServerItem['server'], 'name' | 'version'>;

export function itemOf(
  { server, maturity, createdAt, changedAt }: IndexedServer,
  isLatest: boolean,
): ServerItem {
  const status = maturity === 'deprecated' ? 'deprecated' : 'active';
  return {
    server,
    _meta: { [OFFICIAL]: { status, publishedAt: createdAt, updatedAt: changedAt, isLatest } },
  };
}

/** The order of one name's items. Unlike a listing's, it goes only by what a cursor contains. */
export function byVersion(a: ItemKey, b: ItemKey): number {
  return compareVersions(a, b) || Number(a.version > b.version) - Number(a.version < b.version);
}

export function readCursor(cursor: string): ItemKey {
  const [, name, version] =
    /^([\w.-]+\/[\w.-]+):(.+)$/s.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (name && version) return { name, version };
  throw invalidInput([{ path: '/cursor', message: "Use the last page's metadata.nextCursor" }]);
}

/** Takes more items than `limit` when another page follows. */
export function pageOf(items: ServerItem[], limit: number): ServerList {
  const servers = takeWithinBytes(items.slice(0, limit), (item) => item);
  const last = items.length > servers.length ? servers.at(-1)?.server : undefined;
  const nextCursor = last && Buffer.from(`${last.name}:${last.version}`).toString('base64url');
  return { servers, metadata: { count: servers.length, nextCursor } };
}

/** Takes one name's items in their order, and gives the latest first. */
export function pageOfVersions(items: ServerItem[], cursor?: string): ServerList {
  const isLatest = (item: ServerItem): boolean => isVersion(item, 'latest');
  const all = [...items.filter(isLatest), ...items.filter((item) => !isLatest(item)).reverse()];
  const after = cursor ? readCursor(cursor).version : undefined;
  return pageOf(all.slice(all.findIndex(({ server }) => server.version === after) + 1), Infinity);
}

export function isVersion(item: ServerItem, version: string): boolean {
  return version === 'latest' ? item._meta[OFFICIAL].isLatest : item.server.version === version;
}

/** The conditions of a query that can be checked without knowing which listing is current. */
export function serverFilter({
  search,
  version,
  updated_since,
}: ServerQuery): (service: IndexedServer) => boolean {
  const part = search?.toLowerCase();
  const since = updated_since === undefined ? undefined : Date.parse(updated_since);
  const mentions = (text: unknown): boolean =>
    !part || (typeof text === 'string' && text.toLowerCase().includes(part));
  return ({ server, changedAt }) =>
    (mentions(server.name) || mentions(server.title)) &&
    (!version || version === 'latest' || server.version === version) &&
    (since === undefined || Date.parse(changedAt) >= since);
}
