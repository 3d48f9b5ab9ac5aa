import type { Requirements } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';
import { markFailed } from '../exit';
import { examples } from '../invocation';
import { integer, jsonOption, list, requireOption } from '../options';
import { connect } from '../remote/connect';
import { findService } from '../remote/find-service';
import { decisionView } from '../views/decision';
import { show } from '../views/show';
import type { Format } from '../views/show';

interface RouteOptions extends Format {
  require?: Requirements;
  exclude?: string[];
  explain?: string;
  per: 'service' | 'capability';
  limit: number;
}

export function registerRoute(program: Command): void {
  program
    .command('route')
    .summary('choose the service for a need, and say why')
    .description(
      'Choose the service for a need, and say why and whether that is sure. The status is 1 when none matches.',
    )
    .argument('<text...>', 'the need, in plain words')
    .addOption(requireOption())
    .option('--exclude <service>', 'leave out a service, by name or identifier (repeatable)', list)
    .option('--explain <service>', 'also say why this service won or lost')
    .addOption(
      new Option('--per <unit>', 'give one candidate for each')
        .choices(['service', 'capability'])
        .default('service'),
    )
    .option('-n, --limit <count>', 'the most candidates and near matches', integer(1, 1000), 5)
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        ['route', 'refund order 1042'],
        ['route', 'refund order 1042', '--require', 'protocol=mcp', 'canPresent=oauth2,bearer'],
        ['route', 'give the money back', '--explain', 'billing'],
      ),
    )
    .action(route);
}

async function route(words: string[], options: RouteOptions): Promise<void> {
  const server = await connect();
  const { require, per, limit } = options;
  const need = words.join(' ');
  const exclude = await Promise.all(
    (options.exclude ?? []).map(async (typed) =>
      typed.includes(':') ? typed : (await findService(server, typed)).identifier,
    ),
  );
  const explain =
    options.explain === undefined ? undefined : (await findService(server, options.explain)).id;
  const decision = await server.route({ body: { need, require, exclude, explain, per, limit } });
  show(decision, options, () => decisionView(decision, need));
  if (decision.outcome === 'no-match') markFailed();
}
