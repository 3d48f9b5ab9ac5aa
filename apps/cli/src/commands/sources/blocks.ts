import { identifierKey, sourceUrl } from '@waypost/model';
import type { Block, BlockRequest } from '@waypost/model';
import type { Command } from 'commander';
import { CommandError } from '../../exit';
import { commandLine, examples } from '../../invocation';
import { jsonOption } from '../../options';
import { connect, readList } from '../../remote/connect';
import { count, relativeTime, safe, table } from '../../terminal';
import { servicesView } from '../../views/service';
import { paragraphs, show, showList } from '../../views/show';
import type { Format } from '../../views/show';

export function registerBlocks(sources: Command): void {
  sources
    .command('block')
    .description('keep a domain or an identifier out, across recrawls')
    .argument('<target>', 'a domain, which covers its subdomains, or an identifier')
    .option('--reason <text>', 'kept with the block')
    .option('--dry-run', 'only list the services that would go')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        ['sources', 'block', 'spam.example', '--dry-run'],
        ['sources', 'block', 'urn:air:example.org:returns'],
      ),
    )
    .action(block);
  sources
    .command('unblock')
    .description('lift a block')
    .argument('<target>', "the block's domain, identifier or id")
    .addOption(jsonOption())
    .action(unblock);
  sources
    .command('blocks')
    .description('list the blocks')
    .addOption(jsonOption())
    .action(async (options: Format) => {
      showList(await readList((await connect()).listBlocks), options, blocksView, 'No blocks.');
    });
}

/** An address with no path stands for its domain. */
export function blockTarget(typed: string): Pick<BlockRequest, 'kind' | 'value'> {
  const url = sourceUrl(typed);
  const { hostname, pathname, search } = new URL(url ?? 'urn:none');
  return pathname + search === '/'
    ? { kind: 'domain', value: hostname }
    : { kind: 'identifier', value: identifierKey(typed) };
}

function blocksView(blocks: Block[]): string {
  const rows = blocks.map(({ value, kind, createdAt, createdBy, reason }) => [
    value,
    kind,
    `${relativeTime(createdAt)} by ${createdBy}`,
    reason,
  ]);
  return table(rows, ['blocked', 'kind', 'since', 'reason']);
}

async function block(
  typed: string,
  options: Format & { reason?: string; dryRun?: boolean },
): Promise<void> {
  const server = await connect();
  const body = { ...blockTarget(typed), reason: options.reason };
  const affected = await readList((page) => server.previewBlock({ ...page, body }));
  if (options.dryRun) return showList(affected, options, servicesView, 'No service would go.');
  show(await server.addBlock({ body }), options, ({ kind, value }) =>
    paragraphs(
      affected.total > 0 && servicesView(affected.items),
      `Blocked the ${kind} ${safe(value)}, which removed ${count(affected.total, 'service')}.`,
    ),
  );
}

async function unblock(typed: string, options: Format): Promise<void> {
  const server = await connect();
  const { items } = await readList(server.listBlocks);
  const target = blockTarget(typed).value;
  const found = items.find(({ id, value }) => id === typed || identifierKey(value) === target);
  if (!found) {
    throw new CommandError(`"${safe(typed)}" is not blocked`, {
      hint: `List the blocks: ${commandLine('sources', 'blocks')}`,
    });
  }
  await server.removeBlock({ id: found.id });
  show(
    found,
    options,
    ({ value }) => `Lifted the block on ${safe(value)}. Its services return with the next crawl.`,
  );
}
