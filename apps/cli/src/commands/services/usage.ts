import type { UsageItem } from '@waypost/model';
import type { Command } from 'commander';
import { examples } from '../../invocation';
import { integer } from '../../options';
import { connect } from '../../remote/connect';
import { findService } from '../../remote/find-service';
import { table } from '../../terminal';
import type { Cell } from '../../terminal';
import { dim, showList } from '../../views/show';
import type { Format } from '../../views/show';
import { serviceCommand } from './subcommand';

export function registerUsage(services: Command): void {
  serviceCommand(services, 'usage', 'show who calls it through Waypost, the busiest first')
    .option('--since <duration>', 'how far back, in whole hours', '7d')
    .option('-n, --limit <count>', 'the most to show', integer(1, 1000), 100)
    .addHelpText('after', examples(['services', 'usage', 'billing', '--since', '24h']))
    .action(showUsage);
}

async function showUsage(
  typed: string,
  { json, since, limit }: Format & { since: string; limit: number },
): Promise<void> {
  const server = await connect();
  const { id } = await findService(server, typed);
  const usage = await server.getUsage({ id, since, limit });
  showList(usage, { json }, usageView, `No calls went through Waypost in the last ${since}.`);
}

function usageView(items: UsageItem[]): string {
  const time = (ms?: number): Cell => (ms === undefined ? dim('-') : `${Math.ceil(ms)} ms`);
  const rows = items.map((item): Cell[] => [
    item.caller,
    item.teams.join(', ') || dim('-'),
    item.capability ?? dim('-'),
    String(item.calls),
    String(item.errors),
    String(item.refused),
    time(item.p50Ms),
    time(item.p95Ms),
  ]);
  return table(rows, ['caller', 'teams', 'capability', 'calls', 'errors', 'refused', 'p50', 'p95']);
}
