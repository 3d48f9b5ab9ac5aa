import type { Source } from '@waypost/model';
import type { Command } from 'commander';
import { CommandError, markFailed, UsageError } from '../../exit';
import { connect } from '../../remote/connect';
import type { Server } from '../../remote/connect';
import { findSource } from '../../remote/find-source';
import { waitForCrawl } from '../../remote/wait';
import { count, safe } from '../../terminal';
import { show } from '../../views/show';
import type { Format } from '../../views/show';
import { sourceView } from '../../views/source';
import { sourceCommand, addFieldOptions, fieldsOf } from './subcommand';
import type { FieldOptions } from './subcommand';

export function registerControl(sources: Command): void {
  addFieldOptions(
    sourceCommand(sources, 'edit', 'change a source, keeping what you leave out'),
  ).action(edit);
  sourceCommand(sources, 'remove', 'remove a source and its services')
    .aliases(['rm', 'delete'])
    .action(remove);
  sourceCommand(sources, 'refresh', 'crawl it now, past every cache')
    .option('--wait', 'wait for the result; the status is 1 if the crawl fails')
    .action(refresh);
  sourceCommand(sources, 'accept-removal', 'end a hold by removing its services').action(
    acceptRemoval,
  );
}

export async function showCrawled(server: Server, asked: Source, format: Format): Promise<void> {
  const source = await waitForCrawl(asked, () => server.getSource({ id: asked.id }));
  show(source, format, sourceView);
  if (source.state === 'failing') markFailed();
}

async function edit(typed: string, { json, ...options }: FieldOptions & Format): Promise<void> {
  if (Object.keys(options).length === 0) {
    throw new UsageError('Say what to change, as in --every 10m');
  }
  const server = await connect();
  const { id } = await findSource(server, typed);
  show(await server.editSource({ id, body: fieldsOf(options) }), { json }, sourceView);
}

async function remove(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const source = await findSource(server, typed);
  await server.removeSource({ id: source.id });
  show(
    source,
    options,
    ({ url, services }) => `Removed ${safe(url)} and its ${count(services, 'service')}.`,
  );
}

async function refresh(typed: string, options: Format & { wait?: boolean }): Promise<void> {
  const server = await connect();
  const asked = await server.refreshSource({ id: (await findSource(server, typed)).id });
  if (options.wait) await showCrawled(server, asked, options);
  else show(asked, options, ({ url }) => `${safe(url)} will be crawled now.`);
}

async function acceptRemoval(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const { id, url, hold } = await findSource(server, typed);
  if (!hold) throw new CommandError(`No removal is held for ${safe(url)}`);
  const source = await server.acceptRemoval({ id });
  show(
    source,
    options,
    () =>
      `Removed ${count(hold.services, 'service')} of ${safe(url)}, which leaves ${source.services}.`,
  );
}
