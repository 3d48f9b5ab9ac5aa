import { ApiError } from '@waypost/client';
import { CHECKS } from '@waypost/model';
import type { Check } from '@waypost/model';
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { CommandError, markFailed, UsageError } from '../exit';
import { checkPlan } from '../gitops/checks';
import type { DesiredState } from '../gitops/desired-state';
import { expectationsSchema, requestOf } from '../gitops/expectations';
import { refuseOthersFile } from '../gitops/file-owner';
import { examples } from '../invocation';
import { jsonOption, list } from '../options';
import { connect } from '../remote/connect';
import { waitForWrite } from '../remote/wait';
import { confirm, note } from '../terminal';
import { planComment, planView, stepsView, totalsView } from '../views/plan';
import { show } from '../views/show';
import type { Format } from '../views/show';

interface FileOptions extends Format {
  config?: string;
  owner?: string;
}

interface PlanOptions extends FileOptions {
  test?: string;
  failOn?: Check[];
  format?: 'text' | 'markdown';
}

function fileCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument(
      '[file]',
      'a whole configuration, a folder of team files, or one of them (default: waypost.yaml)',
    )
    .option(
      '-c, --config <file>',
      'the file, which may then be a whole configuration with any token',
    )
    .option('--owner <team>', "touch only this team's services")
    .addOption(jsonOption());
}

export function registerPlan(program: Command): void {
  fileCommand(program, 'plan', 'show what apply would change, and whom that would hurt')
    .option('--test <file>', 'also show which needs of this test file would go to another service')
    .option('--fail-on <checks>', `give status 1 on any of: ${CHECKS.join(', ')}`, addChecks)
    .addOption(
      new Option('--format <format>', 'markdown is a comment for a pull request')
        .choices(['text', 'markdown'])
        .conflicts('json'),
    )
    .addHelpText(
      'after',
      examples(
        ['plan'],
        ['plan', 'teams/payments.yaml', '--test', 'needs.yaml'],
        ['plan', 'teams', '--fail-on', CHECKS.join(), '--format', 'markdown'],
      ),
    )
    .action(plan);
}

function addChecks(text: string, previous: Check[] = []): Check[] {
  const names = list(text);
  const checks = CHECKS.filter((check) => names.includes(check));
  if (checks.length > 0 && checks.length === new Set(names).size) return [...previous, ...checks];
  throw new InvalidArgumentError(`The checks are ${CHECKS.join(', ')}.`);
}

export function registerApply(program: Command): void {
  fileCommand(program, 'apply', 'make the server match a file, all or nothing')
    .option('-y, --yes', 'go ahead with a mass removal without asking')
    .option('--wait', 'wait until the changes are published and routable')
    .addHelpText('after', examples(['apply', '--wait'], ['apply', 'teams/payments.yaml']))
    .action(apply);
}

async function isLimitedToPlan(): Promise<boolean> {
  return (await (await connect()).getSession()).only === 'plan';
}

async function desiredState(
  file: string | undefined,
  { config, owner }: FileOptions,
): Promise<DesiredState> {
  if (file && config) throw new UsageError('Give the file once: as the argument or with --config');
  const { readDesiredState } = await import('../gitops/desired-state');
  const path = file ?? config ?? 'waypost.yaml';
  const desired = await readDesiredState(path, owner, {
    isConfig: config !== undefined,
    isLimitedToPlan,
  });
  if (owner === undefined && desired.owner !== undefined)
    await refuseOthersFile(path, desired.owner, desired.services);
  return desired;
}

function adviseOnOwner({ owner }: FileOptions): (error: CommandError) => never {
  return (error) => {
    const isOfTeams = error.cause instanceof ApiError && error.cause.code === 'forbidden';
    if (!isOfTeams || owner !== undefined) throw error;
    const hint =
      "An owner's token changes its own team's services alone. Name the team with --owner.";
    throw new CommandError(error.message, { cause: error.cause, hint });
  };
}

async function plan(file: string | undefined, options: PlanOptions): Promise<void> {
  const desired = await desiredState(file, options);
  const { readUsersYaml } = await import('../users-files');
  // The needs are shown in the answer, and a pull request may have written them too.
  const expectations = options.test
    ? await readUsersYaml(options.test, expectationsSchema, {
        expand: options.owner === undefined && !(await isLimitedToPlan()),
      })
    : [];
  const needs = expectations.map(requestOf);
  const planned = await (
    await connect()
  )
    .plan({ body: { ...desired, needs } })
    .catch(adviseOnOwner(options));
  const checked = checkPlan(planned, expectations, options.failOn ?? []);
  const view = options.format === 'markdown' ? planComment : planView;
  show(checked, options, () => view(checked, needs.length));
  if (checked.skipped?.length || checked.checks.some(({ passed }) => !passed)) markFailed();
}

async function apply(
  file: string | undefined,
  options: FileOptions & { yes?: boolean; wait?: boolean },
): Promise<void> {
  const { withVariables, ...desired } = await desiredState(file, options);
  const server = await connect();
  let confirmRemoval = options.yes ?? false;
  const planned = confirmRemoval
    ? undefined
    : await server
        .plan({ body: { ...desired, withVariables, impact: false } })
        .catch(adviseOnOwner(options));
  if (planned?.massRemoval) {
    note(stepsView(planned, 'planned'), '');
    confirmRemoval = await confirm('This is a mass removal. Go ahead?');
    if (!confirmRemoval) {
      throw new CommandError('Nothing was applied, since this is a mass removal', {
        hint: 'If you mean it, add --yes.',
      });
    }
  }
  const applied = await server
    .apply({ body: { ...desired, confirmRemoval } })
    .catch(adviseOnOwner(options));
  // Also what did not change, which an earlier apply may have left unread.
  if (options.wait) {
    await waitForWrite(server, {
      services: [desired, ...(desired.files ?? [])].flatMap(({ services }) =>
        services.map(({ name }) => name),
      ),
      sources: desired.sources?.map(({ url }) => url),
      settings: applied.settings.length > 0,
    });
  }
  // The steps of a mass removal were shown with the question.
  show(applied, options, () => (planned?.massRemoval ? totalsView : stepsView)(applied, 'done'));
  if (applied.skipped?.length) markFailed();
}
