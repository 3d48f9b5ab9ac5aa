import type { Command } from 'commander';
import { jsonOption } from '../options';
import { connect } from '../remote/connect';
import { waitUntilSettled } from '../remote/wait';
import { facts, indent, safe, table } from '../terminal';
import { paragraphs, section, show } from '../views/show';
import type { Format } from '../views/show';

export function registerStatus(program: Command): void {
  program
    .command('status')
    .description('show which server answers, and what needs attention')
    .option('--wait', 'first wait until nothing is pending')
    .addOption(jsonOption())
    .action(showStatus);
}

async function showStatus(options: Format & { wait?: boolean }): Promise<void> {
  const server = await connect();
  if (options.wait) await waitUntilSettled(server.getStatus);
  const [status, session, { counts, attention, attentionCounts, warnings = [] }] =
    await Promise.all([server.getStatus(), server.getSession(), server.getOverview()]);
  const details = facts({
    Server: `${server.baseUrl}, version ${status.version}`,
    Host: `${session.host.name} at ${session.host.publicUrl}`,
    Caller: `${session.name} (${[session.role, ...session.teams].join(', ')})`,
    Services: `${counts.services}, of which ${counts.hosted} hosted`,
    Sources: counts.sources,
    Pending: status.pending,
    Ranking: status.ranking,
  });
  const needs = table(
    attention.map(({ kind, name, detail }) => [{ text: kind, colour: 'yellow' }, name, detail]),
  );
  const stopped = table(
    (status.problems ?? []).map(({ part, process, roles, message }) => [
      { text: part, colour: 'red' },
      [roles?.join(), process].filter(Boolean).join(' at '),
      message,
    ]),
  );
  const more = Object.values(attentionCounts).reduce((sum, n) => sum + n, -attention.length);
  show({ ...status, url: server.baseUrl, session, counts, attention, warnings }, options, () =>
    paragraphs(
      details,
      section('Not working', indent(stopped)),
      section('Warnings', indent(warnings.map(safe).join('\n'))),
      section('Needs attention', indent(more > 0 ? `${needs}\nand ${more} more` : needs)),
    ),
  );
}
