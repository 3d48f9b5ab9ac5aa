import { MAX_PAGE_SIZE } from '@waypost/model';
import type { HostedDeclaration, ServiceRecord, ServiceSummary } from '@waypost/model';
import { nearest } from '@waypost/runtime';
import { CommandError, UsageError } from '../exit';
import { commandLine } from '../invocation';
import { indent, safe, table } from '../terminal';
import { isId, ignoreStatus } from './connect';
import type { Server } from './connect';

/** Finds a service by its id, its identifier, its name, or the last part of its identifier. */
export async function findService(server: Server, typed: string): Promise<ServiceRecord> {
  const service = await lookUpService(server, typed);
  if (!service) throw await notFound(server, typed);
  return service;
}

/** An id comes first, so that no external service can take a hosted one's name. */
export async function lookUpService(
  server: Server,
  typed: string,
): Promise<ServiceRecord | undefined> {
  const byId = isId(typed)
    ? await server.getService({ id: typed.toLowerCase() }).catch(ignoreStatus(404))
    : undefined;
  if (byId) return byId;

  const named = await servicesNamed(server, typed);
  const originals = named.filter(({ trust }) => trust !== 'relisted');
  const [first, ...others] = originals.length > 0 ? originals : named;
  if (!first) return undefined;
  if (others.length === 0) return server.getService({ id: first.id });

  const rows = [first, ...others].map(({ id, identifier, version }) => [id, identifier, version]);
  throw new UsageError(`Several services go by "${safe(typed)}". Give the id of one:`, {
    hint: indent(table(rows)),
  });
}

async function servicesNamed(server: Server, typed: string): Promise<ServiceSummary[]> {
  const limit = MAX_PAGE_SIZE;
  if (typed.includes(':')) return (await server.listServices({ identifier: typed, limit })).items;
  const all = await server.listServices({ limit });
  // Past one page, a search is quicker: it puts exact names first.
  const { items } = all.nextCursor ? await server.listServices({ q: typed, limit }) : all;
  return items.filter((item) => isNamed(item, typed));
}

/** What a person would type for a service. */
function shortName({ identifier }: Pick<ServiceSummary, 'identifier'>): string {
  return identifier.split(':').at(-1) ?? identifier;
}

function isNamed(service: ServiceSummary, typed: string): boolean {
  const names = [service.id, service.name, shortName(service)];
  return names.some((name) => name.toLowerCase() === typed.toLowerCase());
}

async function notFound(server: Server, typed: string): Promise<Error> {
  if (await findDeclaration(server, typed)) {
    return new CommandError(`${typed} is declared, but has not been read yet`, {
      hint: `See why: ${commandLine('services', 'trace', typed)}`,
    });
  }
  const { items } = await server.listServices({ limit: MAX_PAGE_SIZE });
  const guess = nearest(typed, items.map(shortName));
  return new CommandError(`There is no service "${safe(typed)}"`, {
    hint: guess?.close
      ? `Did you mean "${safe(guess.word)}"?`
      : `List them: ${commandLine('services')}`,
  });
}

/** A hosted service's declaration, for a caller who may manage it. */
export async function findDeclaration(
  server: Server,
  name: string,
): Promise<HostedDeclaration | undefined> {
  if (!server.token || !/^[a-z0-9-]{1,63}$/.test(name)) return undefined;
  return server.getDeclaration({ id: name }).catch(ignoreStatus(403, 404));
}
