import { sourceStateSchema } from '@waypost/model';
import type { SourceState } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';
import { commandLine } from '../../invocation';
import { integer, jsonOption } from '../../options';
import { connect, readList } from '../../remote/connect';
import { findSource } from '../../remote/find-source';
import { traceView } from '../../views/crawl';
import { show, showList } from '../../views/show';
import type { Format } from '../../views/show';
import { sourcesView, sourceView } from '../../views/source';
import { listCommand } from '../list-command';
import { sourceCommand } from './subcommand';

interface ListOptions extends Format {
  state?: SourceState;
  match?: string;
  limit?: number;
}

export function registerReading(sources: Command): void {
  listCommand(sources, 'list the sources')
    .addOption(new Option('--state <state>', 'only this state').choices(sourceStateSchema.options))
    .option('--match <text>', 'only those whose URL contains this')
    .option('-n, --limit <count>', 'the most to show (default: all)', integer(1))
    .addOption(jsonOption())
    .action(listSources);
  sourceCommand(
    sources,
    'show',
    'show a source with its problems, and what a hold would remove',
  ).action(showSource);
  sourceCommand(sources, 'trace', 'show each step of its last crawl').action(showTrace);
}

async function listSources({ state, match, limit, json }: ListOptions): Promise<void> {
  const server = await connect();
  const list = await readList((page) => server.listSources({ ...page, state, q: match }), limit);
  const hint = `No sources yet. Add one: ${commandLine('sources', 'add', 'DOMAIN')}`;
  showList(list, { json }, sourcesView, (state ?? match) ? 'No such sources.' : hint);
}

async function showSource(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const source = await findSource(server, typed);
  const held =
    source.hold && (await readList((page) => server.listHeldServices({ id: source.id, ...page })));
  show({ ...source, held: held?.items }, options, () => sourceView(source, held?.items));
}

async function showTrace(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const { id } = await findSource(server, typed);
  show(await server.getSourceTrace({ id }), options, traceView);
}
