import { allItems } from '@waypost/client';
import { auditTimeSchema, MAX_PAGE_SIZE } from '@waypost/model';
import type { AuditChange, AuditEvent, AuditQuery } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';
import { examples } from '../invocation';
import { integer, jsonOption, parserFor } from '../options';
import { connect, readList } from '../remote/connect';
import { print, table } from '../terminal';
import type { Cell } from '../terminal';
import { dim, showList } from '../views/show';
import type { Format } from '../views/show';

const SHOWN = 50;
const time = parserFor(auditTimeSchema);

type Filter = Pick<AuditQuery, 'actor' | 'action' | 'subject' | 'owner' | 'since' | 'until'>;
type Options = Filter & Format & { jsonl?: boolean; limit?: number };

export function registerAudit(program: Command): void {
  program
    .command('audit')
    .summary('list who did what')
    .description('List the audit trail, the newest event first. It needs an admin.')
    .option('--actor <name>', "a caller's name, or a token's id")
    .option('--action <action>', 'an action such as token.created, or its first word')
    .option('--subject <name>', 'what was acted on, such as a service')
    .option('--owner <team>', "the subject's team")
    .option('--since <time>', 'a duration such as 7d, a date or a time', time)
    .option('--until <time>', 'leave out events from then on', time)
    .option('-n, --limit <count>', `the most events to show (default: ${SHOWN})`, integer(1))
    .addOption(jsonOption())
    .addOption(
      new Option('--jsonl', 'export every match as JSON Lines, the oldest first').conflicts([
        'json',
        'limit',
      ]),
    )
    .addHelpText(
      'after',
      examples(
        ['audit', '--subject', 'billing', '--since', '7d'],
        ['audit', '--action', 'token'],
        ['audit', '--since', '2026-01-01', '--jsonl'],
      ),
    )
    .action(async ({ json, jsonl, limit = SHOWN, ...filter }: Options) => {
      if (jsonl) return exportAll(filter);
      const server = await connect();
      const events = await readList((page) => server.listAudit({ ...filter, ...page }), limit);
      showList(events, { json }, auditView, 'No event matches.');
    });
}

async function exportAll(filter: Filter): Promise<void> {
  const server = await connect();
  const events = allItems((cursor) =>
    server.listAudit({ ...filter, cursor, limit: MAX_PAGE_SIZE, order: 'oldest' }),
  );
  for await (const event of events) print(jsonLine(event));
}

/** With every character that a terminal or a reader of lines could act on as an escape. */
function jsonLine(event: AuditEvent): string {
  return JSON.stringify(event).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function auditView(events: AuditEvent[]): string {
  const rows = events.map(({ at, actor, address, action, subject, ...rest }): Cell[] => [
    at.replace(/\.\d+Z$/, 'Z'),
    actor,
    address ?? dim('-'),
    action,
    subject,
    whatChanged(rest),
  ]);
  return table(rows, ['when', 'who', 'from', 'action', 'subject', 'what']);
}

function whatChanged({ changes = [], details = {}, restored }: Partial<AuditEvent>): string {
  const facts = Object.entries(details).map(([name, value]) => `${name} ${String(value)}`);
  return [...(restored ? ['from a backup'] : []), ...changes.map(changeText), ...facts].join(', ');
}

function changeText({ field, before, after }: AuditChange): string {
  const text = (value: unknown): string =>
    typeof value === 'string' ? value : (JSON.stringify(value) ?? 'nothing');
  if (before === undefined) return after === undefined ? field : `${field} ${text(after)}`;
  return `${field} ${text(before)} → ${text(after)}`;
}
