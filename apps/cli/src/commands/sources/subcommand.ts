import { visibilitySchema } from '@waypost/model';
import type { SourceDeclaration } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';
import { duration, headerOption, jsonOption } from '../../options';

export type SourceFields = Omit<SourceDeclaration, 'url'>;
export type FieldOptions = Omit<SourceFields, 'headers'> & { header?: SourceFields['headers'] };

/** A subcommand about one source. */
export function sourceCommand(sources: Command, name: string, description: string): Command {
  return sources
    .command(name)
    .description(description)
    .argument('<source>', 'its id, URL or domain')
    .addOption(jsonOption());
}

/** The options that stand for the members of an item of `sources:`. */
export function addFieldOptions(command: Command): Command {
  return command
    .option('--every <duration>', 'how often to crawl it', duration)
    .option('--routable', 'route to its services')
    .option('--no-routable', 'keep its services searchable only')
    .option('--live', 'list the tools of servers whose cards name none')
    .option('--no-live', 'read its documents alone')
    .option('--health', 'probe its services')
    .option('--no-health', 'do not probe them')
    .addOption(headerOption('a header for its origin; makes its services private by default'))
    .addOption(
      new Option('--visibility <visibility>', 'who sees its services').choices(
        visibilitySchema.options,
      ),
    )
    .option('--owner <team>', 'the team that sees its private services');
}

export function fieldsOf({ header, ...fields }: FieldOptions): SourceFields {
  return { ...fields, ...(header && { headers: header }) };
}
