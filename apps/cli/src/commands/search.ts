import type { ServiceSummary } from '@waypost/model';
import type { Command } from 'commander';
import { examples } from '../invocation';
import { integer, jsonOption } from '../options';
import { connect } from '../remote/connect';
import { table } from '../terminal';
import type { Cell } from '../terminal';
import { scoreView } from '../views/decision';
import { labelOf, protocolsOf } from '../views/service';
import { dim, showList } from '../views/show';
import type { Format } from '../views/show';
import { addFilters } from './services/filters';
import type { Filters } from './services/filters';

export function registerSearch(program: Command): void {
  const command = program
    .command('search')
    .summary('search every service, routable or not')
    .description(
      'Search every service, routable or not. A ~ marks what is below the relevance cutoff.',
    )
    .argument('<text...>', 'words to look for');
  addFilters(command)
    .option('-n, --limit <count>', 'the most to show', integer(1, 1000), 10)
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(['search', 'currency'], ['search', 'parcel', '--protocol', 'mcp']),
    )
    .action(async (words: string[], { json, ...query }: Filters & Format & { limit: number }) => {
      const server = await connect();
      const { items, total } = await server.listServices({ ...query, q: words.join(' ') });
      showList({ items, total }, { json }, hitsView, 'Nothing matches.');
    });
}

function hitsView(services: ServiceSummary[]): string {
  const rows = services.map((service): Cell[] => {
    const { score = 0, relevant, capability } = service.match ?? {};
    return [
      relevant ? { text: scoreView(score), colour: 'green' } : dim(`${scoreView(score)}~`),
      labelOf(service),
      protocolsOf(service),
      capability ?? dim('-'),
      service.description ?? service.name,
    ];
  });
  return table(rows, ['score', 'service', 'speaks', 'capability', 'description']);
}
