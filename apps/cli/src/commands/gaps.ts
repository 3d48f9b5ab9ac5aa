import type { Gap } from '@waypost/model';
import type { Command } from 'commander';
import { examples } from '../invocation';
import { integer, jsonOption } from '../options';
import { connect } from '../remote/connect';
import { note, table } from '../terminal';
import type { Cell } from '../terminal';
import { dim, showList } from '../views/show';
import type { Format } from '../views/show';

export function registerGaps(program: Command): void {
  program
    .command('gaps')
    .summary('list the needs that found nothing, or nothing sure')
    .description(
      "Group the kept needs that found nothing or were unsure, the largest group first. Only an admin sees other callers' words.",
    )
    .option('-n, --limit <count>', 'the most groups to show', integer(1, 1000), 20)
    .addOption(jsonOption())
    .addHelpText('after', examples(['gaps'], ['gaps', '--limit', '5', '--json']))
    .action(async ({ json, limit }: Format & { limit: number }) => {
      const server = await connect();
      const gaps = await server.listGaps({ limit });
      showList(gaps, { json }, gapsView, 'No kept need is unmet or unsure.');
      if (gaps.truncated && !json)
        note('There are more needs than one report reads; the oldest and rarest are left out.');
    });
}

function gapsView(gaps: Gap[]): string {
  const rows = gaps.flatMap(({ count, nearest, examples: [first, ...others] }): Cell[][] => [
    [
      String(count),
      nearest ? [nearest.name, nearest.capability].filter(Boolean).join(' › ') : dim('-'),
      first ?? dim('(asked by others)'),
    ],
    ...others.map((need) => ['', '', need]),
  ]);
  return table(rows, ['asked', 'nearest', 'needs']);
}
