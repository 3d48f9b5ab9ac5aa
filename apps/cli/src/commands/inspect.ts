import { durationMs, inspectionRequestSchema, limitsSchema, networkSchema } from '@waypost/model';
import type { InspectionRound, Requirements, Settings } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import type { Command } from 'commander';
import { markFailed, UsageError } from '../exit';
import { examples } from '../invocation';
import { duration, headerOption, integer, jsonOption, requireOption } from '../options';
import { count, print, progress, safe } from '../terminal';
import { inspectionView, roundView } from '../views/inspection';
import { show } from '../views/show';
import type { Format } from '../views/show';

interface InspectOptions extends Format {
  require?: Requirements;
  repeat: number;
  every: string;
  header?: Record<string, string>;
  userAgent?: string;
  config?: string;
}

export function registerInspect(program: Command): void {
  program
    .command('inspect')
    .summary('discover as a client would, and show each step')
    .description(
      'Discover as a client would, and show each step. It needs no server. The status is 1 when no service is ready.',
    )
    .argument('<domain-or-url>', 'a domain, or the URL of a site, catalog, card or MCP server')
    .addOption(requireOption())
    .option('--repeat <count>', 'rounds, which share one HTTP cache', integer(1, 1000), 1)
    .option('--every <duration>', 'the pause between rounds', duration, '3s')
    .addOption(headerOption('a header, sent to that origin alone'))
    .option('--user-agent <text>', 'replace the User-Agent')
    .option('-c, --config <file>', 'take network and limits from this waypost.yaml')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        ['inspect', 'example.com'],
        ['inspect', 'http://localhost:8080', '--require', 'streaming=true', '--repeat', '5'],
      ),
    )
    .action(inspect);
}

async function inspect(url: string, options: InspectOptions): Promise<void> {
  const { require, repeat, header: headers, userAgent } = options;
  const everyMs = durationMs(options.every);
  const { data: request, error } = inspectionRequestSchema.safeParse({
    url,
    require,
    repeat,
    everyMs,
    headers,
  });
  if (error) {
    const { path, message } = error.issues[0] as (typeof error.issues)[number];
    throw new UsageError(
      path[0] === 'url' ? `${safe(url)}: ${message}` : '--every may be an hour at most',
    );
  }
  if (/[^ -~]/.test(userAgent ?? '')) throw new UsageError('--user-agent is one line of ASCII');

  const [discovery, { Outbound }, { unmetRequirements }, settings] = await Promise.all([
    import('@waypost/discovery'),
    import('@waypost/outbound'),
    import('@waypost/matching'),
    settingsFrom(options.config),
  ]);
  const outbound = new Outbound({
    settings: () => settings,
    version: VERSION,
    userAgent,
  });
  let previous: InspectionRound | undefined;
  const onRound = (round: InspectionRound, number: number): void => {
    if (!options.json)
      print(
        roundView(round, previous, repeat > 1 ? `Round ${number} of ${repeat}` : undefined),
        '',
      );
    previous = round;
  };
  const onProgress = (documents: number): void => {
    if (documents > 20) progress(`Read ${count(documents, 'document')}`);
  };
  const inspection = await discovery
    .inspect(request, { outbound, namedBy: 'operator', unmetRequirements, onRound, onProgress })
    .finally(() => outbound.close());
  show(inspection, options, inspectionView);
  if (inspection.verdict === 'rejected') markFailed();
}

async function settingsFrom(
  file: string | undefined,
): Promise<Pick<Settings, 'network' | 'limits'>> {
  if (!file) return { network: networkSchema.parse({}), limits: limitsSchema.parse({}) };
  const { loadConfig, validOrThrow } = await import('../users-files');
  const { config, problems } = await loadConfig(file, process.env, {
    unsetVariables: 'warn',
    readKeys: false,
  });
  return validOrThrow(config, config ? [] : problems).settings;
}
