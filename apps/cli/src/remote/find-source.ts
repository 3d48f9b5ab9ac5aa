import { sourceUrl } from '@waypost/model';
import type { Source } from '@waypost/model';
import { CommandError, UsageError } from '../exit';
import { commandLine } from '../invocation';
import { indent, safe, table } from '../terminal';
import { isId, readList, ignoreStatus } from './connect';
import type { Server } from './connect';

/** Finds a source by its id, by its URL, or by its host when only one source is there. */
export async function findSource(server: Server, typed: string): Promise<Source> {
  const byId = isId(typed)
    ? await server.getSource({ id: typed }).catch(ignoreStatus(404))
    : undefined;
  const [first, ...others] = byId ? [byId] : await sourcesAt(server, typed);
  if (!first) {
    throw new CommandError(`There is no source "${safe(typed)}"`, {
      hint: `List them: ${commandLine('sources')}`,
    });
  }
  if (others.length === 0) return first;
  throw new UsageError(`Several sources are at ${safe(typed)}. Give the id or the URL of one:`, {
    hint: indent(table([first, ...others].map(({ id, url }) => [id, url]))),
  });
}

async function sourcesAt(server: Server, typed: string): Promise<Source[]> {
  const url = sourceUrl(typed);
  if (!url) return [];
  const { host, pathname, search } = new URL(url);
  const { items } = await readList((page) => server.listSources({ ...page, q: host }));
  const exact = items.filter((source) => sourceUrl(source.url) === url);
  if (exact.length > 0 || pathname + search !== '/') return exact;
  return items.filter((source) => new URL(source.url).host === host);
}
