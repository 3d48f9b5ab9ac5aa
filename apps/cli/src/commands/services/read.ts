import type { Change, Page } from '@waypost/model';
import type { Command } from 'commander';
import { commandLine } from '../../invocation';
import { integer, jsonOption } from '../../options';
import { connect, isId, readList, ignoreStatus } from '../../remote/connect';
import type { Server } from '../../remote/connect';
import { findDeclaration, findService } from '../../remote/find-service';
import { findSource } from '../../remote/find-source';
import { warn } from '../../terminal';
import { traceView } from '../../views/crawl';
import { historyView } from '../../views/differences';
import { declarationView, servicesView, serviceView } from '../../views/service';
import { paragraphs, show, showList } from '../../views/show';
import type { Format } from '../../views/show';
import { listCommand } from '../list-command';
import { addFilters } from './filters';
import type { Filters } from './filters';
import { serviceCommand } from './subcommand';

interface ListOptions extends Filters, Format {
  source?: string;
  drift?: boolean;
  quarantined?: boolean;
  limit?: number;
}

export function registerReading(services: Command): void {
  addFilters(listCommand(services, 'list the services'))
    .option('--source <source>', 'only those from this source, by id, URL or domain')
    .option('--drift', 'only those with a change that awaits review')
    .option('--quarantined', 'only those in quarantine')
    .option('-n, --limit <count>', 'the most to show (default: all)', integer(1))
    .addOption(jsonOption())
    .action(listServices);
  serviceCommand(services, 'show', 'show a service with its interfaces and capabilities').action(
    showService,
  );
  serviceCommand(services, 'history', 'show what changed and who changed it, newest first')
    .option('-n, --limit <count>', 'the most to show', integer(1), 20)
    .action(showHistory);
  serviceCommand(services, 'trace', 'show each step of its last crawl').action(showTrace);
}

async function listServices({ json, limit, source, ...filters }: ListOptions): Promise<void> {
  const server = await connect();
  const query = { ...filters, source: source && (await findSource(server, source)).id };
  const list = await readList((page) => server.listServices({ ...query, ...page }), limit);
  showList(list, { json }, servicesView, 'No services.');
  if (!json && server.token) await warnOfUnread(server);
}

/** A hosted service is listed only after a good read, so the user is told why one is missing. */
async function warnOfUnread(server: Server): Promise<void> {
  const failing = await server.listDeclarations({ state: 'failing' }).catch(ignoreStatus(403));
  for (const { name } of failing?.items.filter(({ services }) => services === 0) ?? []) {
    warn(
      `${name} is declared, but cannot be read. See why: ${commandLine('services', 'show', name)}`,
    );
  }
}

async function showService(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const declared = await findDeclaration(server, typed);
  if (declared?.services === 0) {
    return show(declared, options, () =>
      paragraphs(
        `${typed} is declared, and will be listed after its first good read.`,
        declarationView(declared),
      ),
    );
  }
  const service = await findService(server, typed);
  const review =
    service.drift && server.token
      ? await server.reviewDrift({ id: service.id }).catch(ignoreStatus(403, 404))
      : undefined;
  show(review ? { ...service, drift: review } : service, options, (shown) =>
    serviceView(shown, declared),
  );
}

async function showHistory(typed: string, options: Format & { limit: number }): Promise<void> {
  const server = await connect();
  const historyOf = (id: string): Promise<Page<Change>> =>
    readList((page) => server.listHistory({ id, ...page }), options.limit);
  // A service that was removed can no longer be found, but its history is kept under its id.
  const list =
    (isId(typed) && (await historyOf(typed).catch(ignoreStatus(404)))) ||
    (await historyOf((await findService(server, typed)).id));
  showList(list, options, historyView, 'No changes are kept.');
}

async function showTrace(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const service = (await findDeclaration(server, typed)) ?? (await findService(server, typed));
  const trace =
    'hosted' in service && !service.hosted
      ? await server.getSourceTrace({ id: service.sourceId })
      : await server.getDeclarationTrace({ id: service.id });
  show(trace, options, traceView);
}
