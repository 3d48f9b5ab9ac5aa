import { CALL_PROTOCOLS, visibilitySchema } from '@waypost/model';
import type { HostedDeclaration, ServiceDeclaration, Visibility } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';
import { CommandError, markFailed } from '../../exit';
import { commandLine, examples } from '../../invocation';
import { jsonOption } from '../../options';
import { connect } from '../../remote/connect';
import type { Server } from '../../remote/connect';
import { findDeclaration, findService } from '../../remote/find-service';
import { waitForCrawl } from '../../remote/wait';
import { safe } from '../../terminal';
import { problemsView } from '../../views/crawl';
import { paragraphs, show } from '../../views/show';
import type { Format } from '../../views/show';
import { serviceCommand } from './subcommand';

interface AddOptions extends Format {
  name?: string;
  owner?: string;
  visibility?: Visibility;
  proxy?: boolean;
  ttl?: string;
}

export function registerDeclaring(services: Command): void {
  services
    .command('add')
    .description('host the agent or MCP server at a URL, detecting what it speaks')
    .argument('<url>', 'as the server reaches it')
    .option('--name <name>', 'default: made from its own name')
    .option('--owner <team>', 'the team that manages it')
    .addOption(
      new Option('--visibility <visibility>', 'who sees it').choices(visibilitySchema.options),
    )
    .option('--proxy', 'serve it under /agents/{name}/')
    .option('--ttl <duration>', 'remove it after this long, as in 2h, unless it is renewed')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(['services', 'add', 'http://rates:8080/mcp', '--owner', 'payments', '--proxy']),
    )
    .action(add);
  serviceCommand(services, 'remove', 'remove a hosted service')
    .aliases(['rm', 'delete'])
    .action(remove);
  serviceCommand(services, 'refresh', 'read a hosted service now, past every cache')
    .option('--wait', 'wait for the result; the status is 1 if the read fails')
    .action(refresh);
  serviceCommand(services, 'renew', "start a hosted service's ttl again").action(renew);
}

async function add(url: string, { json, proxy, ...fields }: AddOptions): Promise<void> {
  const server = await connect();
  const { declaration, problems } = await server.preview({ body: { url } });
  if (!declaration) {
    throw new CommandError(`No A2A agent, MCP server, API or skill was found at ${safe(url)}`, {
      hint: problemsView(problems),
    });
  }
  const body: ServiceDeclaration = { ...declaration, ...fields };
  for (const protocol of CALL_PROTOCOLS) {
    const part = body[protocol];
    if (proxy && part) part.proxy = true;
  }
  if (await findDeclaration(server, body.name)) {
    throw new CommandError(`There is already a service "${body.name}"`, {
      hint: 'Give another --name, or remove it first.',
    });
  }
  await showRead(server, await server.declareService({ id: body.name, body }), { json });
}

async function hostedName(server: Server, typed: string): Promise<string> {
  const found = (await findDeclaration(server, typed)) ?? (await findService(server, typed));
  if (!('hosted' in found) || found.hosted) return found.id;
  throw new CommandError(`${safe(found.identifier)} comes from an external source`, {
    hint: `See that source: ${commandLine('sources', 'show', found.sourceId)}`,
  });
}

async function remove(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const id = await hostedName(server, typed);
  await server.removeService({ id });
  show({ id }, options, () => `Removed ${id}.`);
}

async function refresh(typed: string, options: Format & { wait?: boolean }): Promise<void> {
  const server = await connect();
  const asked = await server.refreshService({ id: await hostedName(server, typed) });
  if (options.wait) await showRead(server, asked, options);
  else show(asked, options, ({ name }) => `${name} will be read now.`);
}

async function renew(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const renewed = await server.renewService({ id: await hostedName(server, typed) });
  show(
    renewed,
    options,
    ({ name, declaration }) => `${name} stays for another ${declaration.ttl}.`,
  );
}

async function showRead(server: Server, asked: HostedDeclaration, format: Format): Promise<void> {
  const read = await waitForCrawl(asked, () => server.getDeclaration({ id: asked.id }));
  const failed = read.state === 'failing';
  show(read, format, ({ identifier, problems }) =>
    paragraphs(
      failed ? `${identifier} could not be read.` : `Read ${identifier}.`,
      problemsView(problems),
    ),
  );
  if (failed) markFailed();
}
