import { ApiError } from '@waypost/client';
import { SECRET_LIMITS, secretNameSchema } from '@waypost/model';
import type { Secret } from '@waypost/model';
import type { Command } from 'commander';
import { UsageError } from '../exit';
import { commandLine, examples } from '../invocation';
import { jsonOption } from '../options';
import { connect, readList } from '../remote/connect';
import { relativeTime, safe, table } from '../terminal';
import type { Cell } from '../terminal';
import { readSecret } from '../terminal/read-secret';
import { dim, show, showList } from '../views/show';
import type { Format } from '../views/show';
import { listCommand } from './list-command';

interface TeamOptions extends Format {
  team?: string;
}

const TEAM_HELP = 'whose secret it is, unless you have only one team';

export function registerSecrets(program: Command): void {
  const secrets = program
    .command('secrets')
    .description("store a team's credentials, to write as ${secret:NAME}");
  listCommand(secrets, 'list the secrets, without their values')
    .option('--team <team>', "only this team's")
    .addOption(jsonOption())
    .action(list);
  secrets
    .command('set')
    .description('store or replace a secret, read from standard input or asked for')
    .argument('<name>')
    .option('--team <team>', TEAM_HELP)
    .addOption(jsonOption())
    .allowExcessArguments()
    .addHelpText('after', examples(['secrets', 'set', 'payroll-key']))
    .action(set);
  secrets
    .command('remove')
    .alias('rm')
    .description('remove a secret that no service refers to')
    .argument('<name>')
    .option('--team <team>', TEAM_HELP)
    .addOption(jsonOption())
    .action(remove);
}

async function list(options: TeamOptions): Promise<void> {
  const server = await connect();
  const secrets = await readList((page) => server.listSecrets({ ...page, team: options.team }));
  const hint = `No secrets yet. Store one: ${commandLine('secrets', 'set', 'NAME')}`;
  showList(secrets, options, secretsView, hint);
}

function secretsView(secrets: Secret[]): string {
  const rows = secrets.map(({ name, team, usedBy, updatedAt, updatedBy }): Cell[] => [
    name,
    team,
    usedBy.join(', ') || dim('-'),
    relativeTime(updatedAt),
    updatedBy,
  ]);
  return table(rows, ['name', 'team', 'used by', 'set', 'set by']);
}

async function set(name: string, options: TeamOptions, { args }: Command): Promise<void> {
  if (args.length > 1) {
    throw new UsageError("The value is not taken as an argument, which the shell's history keeps", {
      hint: 'Pipe it in, or leave it out to be asked for it.',
    });
  }
  requireName(name);
  const server = await connect();
  const value = await readSecret(`Value of ${name} (not shown): `, SECRET_LIMITS.bytes);
  if (value === '') throw new UsageError('No value was given, so nothing was stored');
  const secret = await server
    .setSecret({ name, team: options.team, body: { value } })
    .catch(adviseOnTeam);
  show(secret, options, ({ team, usedBy }) => {
    const use =
      usedBy.length > 0
        ? `It takes effect in ${usedBy.join(', ')}.`
        : `Write it as \${secret:${name}} in readWith or callWith.`;
    return safe(`Stored ${name} for the team ${team}. ${use}`);
  });
}

async function remove(name: string, options: TeamOptions): Promise<void> {
  requireName(name);
  await (await connect()).removeSecret({ name, team: options.team }).catch(adviseOnTeam);
  show({ name, team: options.team }, options, () => `Removed ${name}.`);
}

/** What was typed may hold the value, as in NAME=VALUE, so it is neither repeated nor sent. */
function requireName(name: string): void {
  const [issue] = secretNameSchema.safeParse(name).error?.issues ?? [];
  if (issue) throw new UsageError(issue.message);
}

function adviseOnTeam(error: Error): never {
  const { cause, message } = error;
  if (!(cause instanceof ApiError && cause.code === 'team-required')) throw error;
  throw new UsageError(message, { cause, hint: 'Add --team TEAM.' });
}
