import { markProviderSchema } from '@waypost/model';
import type { BadMark, MarkProvider } from '@waypost/model';
import { Argument } from 'commander';
import type { Command } from 'commander';
import { examples } from '../invocation';
import { integer, jsonOption } from '../options';
import { connect } from '../remote/connect';
import { count, table } from '../terminal';
import type { Cell } from '../terminal';
import { dim, show, showList } from '../views/show';
import type { Format } from '../views/show';
import { listCommand } from './list-command';

export function registerProviders(program: Command): void {
  const providers = program
    .command('providers')
    .description('see the bad marks in Kubernetes and Docker, and end a hold')
    .addHelpText('after', examples(['providers'], ['providers', 'accept-removal', 'kubernetes']));

  listCommand(providers, "list your teams' Services and containers whose marks have a problem")
    .option('-n, --limit <count>', 'the most to show', integer(1, 1000), 100)
    .addOption(jsonOption())
    .action(async ({ json, limit }: Format & { limit: number }) => {
      const server = await connect();
      showList(
        await server.listBadMarks({ limit }),
        { json },
        badMarksView,
        'No mark has a problem.',
      );
    });

  providers
    .command('accept-removal')
    .description("end a hold by removing those of your teams' services that are no longer deployed")
    .addArgument(new Argument('<provider>').choices(markProviderSchema.options))
    .addOption(jsonOption())
    .action(async (id: MarkProvider, format: Format) => {
      const server = await connect();
      show(await server.acceptProviderRemoval({ id }), format, ({ removed }) =>
        removed > 0 ? `Removed ${count(removed, 'service')}.` : 'No removal is held.',
      );
    });
}

function badMarksView(marks: BadMark[]): string {
  const rows = marks.flatMap(({ provider, workload, service, problems }) =>
    problems.map(({ message }, index): Cell[] =>
      index === 0
        ? [provider, workload, service ?? dim('not listed'), message]
        : ['', '', '', message],
    ),
  );
  return table(rows, ['provider', 'workload', 'service', 'problem']);
}
