import { ROLES } from '@waypost/runtime/role';
import type { Role } from '@waypost/runtime/role';
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { examples } from '../invocation';
import { integer, list } from '../options';
import type { ServeOptions } from '../serve/serve';

export function registerServe(program: Command): void {
  program
    .command('serve')
    .description('publish, crawl and route, as the configuration says')
    .option('-c, --config <file>', 'the configuration that a gateway applies', 'waypost.yaml')
    .addOption(
      new Option('--roles <roles>', 'what this process runs')
        .argParser(parseRoles)
        .default(ROLES, ROLES.join()),
    )
    .option('-p, --port <port>', 'the port to listen on', integer(0, 65_535), 4280)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 for all', '127.0.0.1')
    .addOption(new Option('--watch', 'apply the file again whenever it changes').conflicts('apply'))
    .option('--no-apply', 'read no file, and serve what the store already has')
    .addHelpText(
      'after',
      examples(['serve', '--watch'], ['serve', '--roles', 'crawler', '--port', '4281']),
    )
    .action(async (options: ServeOptions) => {
      const { serve } = await import('../serve/serve');
      await serve(options);
    });
}

function parseRoles(text: string, previous: readonly Role[]): readonly Role[] {
  const named = list(text.toLowerCase(), previous === ROLES ? [] : [...previous]);
  if (named.length === 0 || named.some((name) => !ROLES.includes(name as Role))) {
    throw new InvalidArgumentError(`The roles are ${ROLES.join(', ')}.`);
  }
  return ROLES.filter((role) => named.includes(role));
}
