import type { HostedDeclaration, ServiceRecord, ServiceSummary } from '@waypost/model';
import { CommandError, UsageError } from '../exit';
import { commandLine } from '../invocation';
import { indent, safe, table } from '../terminal';
import { readList, unless } from './connect';
import type { Server } from './connect';

/** Finds a service by its id, its identifier, its name, or the last part of its identifier. */
export async function findService(server: Server, typed: string): Promise<ServiceRecord> {
  const byId = /^[\w-]{1,200}$/.test(typed)
    ? await server.getService({ id: typed.toLowerCase() }).catch(unless(404))
    : undefined;
  if (byId) return byId;

  const { items } = await readList((page) =>
    server.listServices({ ...page, ...(typed.includes(':') && { identifier: typed }) }),
  );
  const named = typed.includes(':') ? items : items.filter((item) => isNamed(item, typed));
  const speaking = named.filter(({ trust }) => trust !== 'relisted');
  const [first, ...others] = speaking.length > 0 ? speaking : named;
  if (!first) throw await notFound(server, typed, items);
  if (others.length === 0) return server.getService({ id: first.id });

  const rows = [first, ...others].map(({ id, identifier, version }) => [id, identifier, version]);
  throw new UsageError(`Several services go by "${safe(typed)}". Give the id of one:`, {
    hint: indent(table(rows)),
  });
}

/** What a person would type for a service. */
export function shortName({ identifier }: Pick<ServiceSummary, 'identifier'>): string {
  return identifier.split(':').at(-1) ?? identifier;
}

function isNamed(service: ServiceSummary, typed: string): boolean {
  const names = [service.id, service.name, shortName(service)];
  return names.some((name) => name.toLowerCase() === typed.toLowerCase());
}

async function notFound(server: Server, typed: string, known: ServiceSummary[]): Promise<Error> {
  if (await findDeclaration(server, typed)) {
    return new CommandError(`${typed} is declared, but has not been read yet`, {
      hint: `See why: ${commandLine('services', 'trace', typed)}`,
    });
  }
  const { nearest } = await import('@waypost/runtime');
  const guess = nearest(typed, known.map(shortName));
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
  return server.getDeclaration({ id: name }).catch(unless(403, 404));
}
