import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json';
import { COMMANDS } from './commands';
import { reportError, EXIT_USAGE } from './exit';
import { commandLine } from './invocation';
import { spreadRequirements } from './options';
import { note } from './terminal';

export function createProgram(): Command {
  const program = new Command('waypost')
    .description('Publish, crawl and route to AI agents and MCP servers.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (message) => note(message.trimEnd()) })
    .configureHelp({
      subcommandTerm: (command) =>
        [command.name(), command.usage().replace(/\[(?:options|command)\] ?/g, '')]
          .join(' ')
          .trim(),
    })
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText('after', () => `\nNew here? Try: ${commandLine('demo')}`);
  for (const register of COMMANDS) register(program);
  return program;
}

/** Runs one command line, and leaves its status in `process.exitCode`. */
export async function run(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(spreadRequirements(args), { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    else process.exitCode = reportError(error);
  }
}
