import { webhookKindSchema } from '@waypost/model';
import type { Webhook, WebhookKind } from '@waypost/model';
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { CommandError, UsageError } from '../exit';
import { commandLine, examples } from '../invocation';
import { jsonOption, list } from '../options';
import { connect, readList } from '../remote/connect';
import { count, indent, note, safe, table } from '../terminal';
import type { Cell } from '../terminal';
import { timeView } from '../views/crawl';
import { dim, show, showList, status } from '../views/show';
import type { Format } from '../views/show';
import { listCommand } from './list-command';

interface AddOptions extends Format {
  kind?: WebhookKind[];
  description?: string;
  team?: string;
}

export function registerWebhooks(program: Command): void {
  const webhooks = program.command('webhooks').description('send changes to other systems');
  listCommand(webhooks, 'list the webhooks, and how their deliveries go')
    .addOption(jsonOption())
    .action(async (options: Format) => {
      const hint = `No webhooks yet. Add one: ${commandLine('webhooks', 'add', 'URL')}`;
      showList(await readList((await connect()).listWebhooks), options, webhooksView, hint);
    });
  webhooks
    .command('add')
    .description('add a webhook, and print its signing secret this once')
    .argument('<url>', 'where changes are posted')
    .option(
      '--kind <kind>',
      `only these (repeatable): ${webhookKindSchema.options.join(', ')}`,
      parseKinds,
    )
    .option('--team <team>', "only this team's services (default: an owner's only team)")
    .option('--description <text>', 'what it is for')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(['webhooks', 'add', 'https://example.com/hook', '--kind', 'drift,health']),
    )
    .action(add);
  webhooks
    .command('remove')
    .aliases(['rm', 'delete'])
    .description('remove a webhook')
    .argument('<webhook>', 'its id or its URL')
    .addOption(jsonOption())
    .action(remove);
}

function parseKinds(text: string, previous?: WebhookKind[]): WebhookKind[] {
  const { data } = webhookKindSchema.array().safeParse(list(text.toLowerCase(), previous));
  if (!data)
    throw new InvalidArgumentError(`The kinds are ${webhookKindSchema.options.join(', ')}.`);
  return data;
}

function webhooksView(webhooks: Webhook[]): string {
  const rows = webhooks.map(
    ({ id, url, owner, kinds, deliveredAt, failures, lastError, missedChanges }): Cell[] => [
      id,
      url,
      owner ?? dim('all'),
      kinds?.join(', ') ?? 'all',
      timeView(deliveredAt) ?? dim('never'),
      failures > 0
        ? { text: `${count(failures, 'failure')}: ${lastError}`, colour: 'red' }
        : status('ok'),
      missedChanges ? { text: `missed ${count(missedChanges, 'change')}`, colour: 'yellow' } : '',
    ],
  );
  return table(rows, ['id', 'url', 'team', 'kinds', 'delivered', 'state', '']);
}

async function add(
  url: string,
  { kind: kinds, description, team: owner, json }: AddOptions,
): Promise<void> {
  const made = await (await connect()).createWebhook({ body: { url, kinds, description, owner } });
  note(`Added the webhook ${made.id}. Its signing secret is shown only now:`);
  show(made, { json }, ({ secret }) => secret);
}

async function remove(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const { items } = await readList(server.listWebhooks);
  const [webhook, ...others] = items.filter(({ id, url }) => id === typed || url === typed);
  if (!webhook) {
    throw new CommandError(`There is no webhook "${safe(typed)}"`, {
      hint: `List them: ${commandLine('webhooks')}`,
    });
  }
  if (others.length > 0) {
    throw new UsageError('Several webhooks have this URL. Give the id of one:', {
      hint: indent(webhooksView([webhook, ...others])),
    });
  }
  await server.removeWebhook({ id: webhook.id });
  show(webhook, options, ({ url }) => `Removed the webhook to ${safe(url)}.`);
}
