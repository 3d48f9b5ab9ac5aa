import { onlySchema, roleSchema } from '@waypost/model';
import type { Role, Token } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';
import { CommandError, UsageError } from '../exit';
import { commandLine, examples } from '../invocation';
import { duration, jsonOption, list } from '../options';
import { connect, readList } from '../remote/connect';
import { indent, note, relativeTime, safe, table } from '../terminal';
import type { Cell } from '../terminal';
import { dim, show, showList } from '../views/show';
import type { Format } from '../views/show';
import { listCommand } from './list-command';

interface CreateOptions extends Format {
  role: Role;
  team?: string[];
  only?: Token['only'];
  expiresIn: string;
}

export function registerTokens(program: Command): void {
  const tokens = program.command('tokens').description('list, make and revoke API tokens');
  listCommand(tokens, 'list the tokens')
    .addOption(jsonOption())
    .action(async (options: Format) => {
      const hint = `No tokens yet. Make one: ${commandLine('tokens', 'create', 'NAME')}`;
      showList(await readList((await connect()).listTokens), options, tokensView, hint);
    });
  tokens
    .command('create')
    .description('make a token, and print it this once')
    .argument('<name>', 'recorded as the maker of its changes')
    .addOption(
      new Option('--role <role>', 'what it may do').choices(roleSchema.options).default('reader'),
    )
    .option('--team <team>', 'a team that it belongs to (repeatable)', list)
    .addOption(
      new Option('--only <command>', 'limit it to this, as for pull requests').choices(
        onlySchema.options,
      ),
    )
    .option('--expires-in <duration>', 'how long it lasts', duration, '90d')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        ['tokens', 'create', 'payments-ci', '--role', 'owner', '--team', 'payments'],
        ['tokens', 'create', 'checks', '--role', 'owner', '--team', 'payments', '--only', 'plan'],
      ),
    )
    .action(create);
  tokens
    .command('revoke')
    .description('end a token at once')
    .argument('<token>', 'its id or its name')
    .addOption(jsonOption())
    .action(revoke);
}

function tokensView(tokens: Token[]): string {
  const rows = tokens.map(({ id, name, role, only, teams, expiresAt, createdBy }): Cell[] => [
    id,
    name,
    only ? `${role} (only ${only})` : role,
    teams.join(', ') || dim('-'),
    {
      text: relativeTime(expiresAt),
      colour: Date.parse(expiresAt) < Date.now() ? 'red' : undefined,
    },
    createdBy,
  ]);
  return table(rows, ['id', 'name', 'role', 'teams', 'expires', 'made by']);
}

async function create(name: string, options: CreateOptions): Promise<void> {
  const { team: teams, role, only, expiresIn } = options;
  if (role === 'owner' && !teams) throw new UsageError('An owner needs at least one --team');
  const made = await (
    await connect()
  ).createToken({ body: { name, role, teams, only, expiresIn } });
  note(
    `Made the ${role} token ${safe(name)}, which ${only ? `can only ${only} and ` : ''}expires ${relativeTime(made.expiresAt)}. It is shown only now:`,
  );
  show(made, options, ({ token }) => token);
}

async function revoke(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const { items } = await readList(server.listTokens);
  const [token, ...others] = items.filter(({ id, name }) => id === typed || name === typed);
  // What was typed may be the secret itself, so it is not repeated.
  if (!token)
    throw new CommandError('No token has this id or name', {
      hint: `List them: ${commandLine('tokens')}`,
    });
  if (others.length > 0) {
    throw new UsageError('Several tokens have this name. Give the id of one:', {
      hint: indent(tokensView([token, ...others])),
    });
  }
  await server.revokeToken({ id: token.id });
  show(token, options, ({ name }) => `Revoked ${safe(name)}.`);
}
