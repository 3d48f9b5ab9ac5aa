import { healthSchema, maturitySchema, trustSchema } from '@waypost/model';
import type { ServiceQuery } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';

export type Filters = Pick<
  ServiceQuery,
  'protocol' | 'owner' | 'tag' | 'trust' | 'health' | 'maturity' | 'hosted'
>;

/** The options that narrow a list of services. */
export function addFilters(command: Command): Command {
  return command
    .option('--protocol <protocol>', 'only those that speak it, such as a2a or mcp')
    .option('--owner <team>', "only this team's")
    .option('--tag <tag>', 'only those with this tag')
    .addOption(new Option('--trust <trust>', 'only this trust').choices(trustSchema.options))
    .addOption(new Option('--health <health>', 'only this health').choices(healthSchema.options))
    .addOption(
      new Option('--maturity <maturity>', 'only this maturity').choices(maturitySchema.options),
    )
    .option('--hosted', 'only our own')
    .option('--no-hosted', 'only those from external sources');
}
