import type { Command } from 'commander';
import { jsonOption } from '../../options';

/** A subcommand about one service. */
export function serviceCommand(services: Command, name: string, description: string): Command {
  return services
    .command(name)
    .description(description)
    .argument('<service>', 'its name, id or identifier')
    .addOption(jsonOption());
}
