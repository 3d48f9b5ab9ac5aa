import { serviceNameSchema, visibilitySchema } from '@waypost/model';
import type { Visibility } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';
import { CommandError, markFailed, UsageError } from '../exit';
import { commandLine, examples } from '../invocation';
import { jsonOption, list } from '../options';
import { connect, ignoreStatus, readList } from '../remote/connect';
import { waitForWrite } from '../remote/wait';
import { safe, warn } from '../terminal';
import { show, showList } from '../views/show';
import type { Format } from '../views/show';
import { suggestionView, toolsetsView, toolsetView } from '../views/toolset';
import { listCommand } from './list-command';

interface AddOptions extends Format {
  owner?: string;
  visibility?: Visibility;
  share?: string[];
  description?: string;
  replace?: boolean;
}

export function registerToolsets(program: Command): void {
  const toolsets = program
    .command('toolsets')
    .description('put tools of several services behind one MCP address');
  listCommand(toolsets, 'list the toolsets that you may see')
    .addOption(jsonOption())
    .action(listToolsets);
  toolsets
    .command('show')
    .description("show a toolset's address, the tools that you get, and its problems")
    .argument('<name>', 'its name', toolsetName)
    .addOption(jsonOption())
    .action(async (id: string, options: Format) =>
      show(await (await connect()).getToolset({ id }), options, toolsetView),
    );
  toolsets
    .command('add')
    .description('declare a toolset')
    .argument('<name>', 'it is served at /toolsets/NAME/mcp', toolsetName)
    .argument('<tool...>', 'service/tool, where * is any text and a leading ! excludes')
    .option('--owner <team>', 'the team that manages it')
    .addOption(
      new Option('--visibility <visibility>', 'who sees it').choices(visibilitySchema.options),
    )
    .option('--share <team>', 'one more team that sees it (repeatable)', list)
    .option('--description <text>', 'what it is for')
    .option('--replace', 'replace a toolset of that name')
    .addOption(jsonOption())
    .addHelpText('after', examples(['toolsets', 'add', 'support', 'billing/*', 'rates/convert']))
    .action(add);
  toolsets
    .command('remove')
    .aliases(['rm', 'delete'])
    .description('remove a toolset that no file manages')
    .argument('<name>', 'its name', toolsetName)
    .addOption(jsonOption())
    .action(remove);
  toolsets
    .command('suggest')
    .description('print a toolset that covers some needs; the status is 1 if one has no tool')
    .argument('<need...>', 'each in plain words, and in quotes')
    .option('--name <name>', 'the name to give it', toolsetName, 'suggested')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(['toolsets', 'suggest', 'refund an order', 'convert dollars to euros']),
    )
    .action(suggest);
}

function toolsetName(typed: string): string {
  const fault = serviceNameSchema.safeParse(typed).error?.issues[0]?.message;
  if (fault) throw new UsageError(`"${safe(typed)}" is not the name of a toolset. ${fault}.`);
  return typed;
}

async function listToolsets(options: Format): Promise<void> {
  const server = await connect();
  const hint = `No toolsets yet. Find tools for one: ${commandLine('toolsets', 'suggest', 'NEED')}`;
  showList(await readList(server.listToolsets), options, toolsetsView, hint);
}

async function add(
  id: string,
  tools: string[],
  { json, replace, share, ...fields }: AddOptions,
): Promise<void> {
  const server = await connect();
  if (!replace && (await server.getToolset({ id }).catch(ignoreStatus(404))))
    throw new CommandError(`There is already a toolset "${id}"`, {
      hint: 'Give another name, or --replace.',
    });
  const toolset = await server.declareToolset({
    id,
    body: { ...fields, access: share && { share }, tools },
  });
  await waitForWrite(server, {});
  show(toolset, { json }, toolsetView);
}

async function remove(id: string, options: Format): Promise<void> {
  const server = await connect();
  await server.removeToolset({ id });
  await waitForWrite(server, {});
  show({ id }, options, () => `Removed ${id}.`);
}

async function suggest(needs: string[], { name, json }: Format & { name: string }): Promise<void> {
  const { items } = await (await connect()).suggestTools({ body: { needs } });
  const tools = [...new Set(items.flatMap(({ tool }) => tool ?? []))];
  show({ name, tools, needs: items }, { json }, () => suggestionView(name, items));
  for (const { need, tool } of items)
    if (!tool) warn(`No tool that a toolset can have meets "${safe(need)}".`);
  if (items.some(({ tool }) => !tool)) markFailed();
}
