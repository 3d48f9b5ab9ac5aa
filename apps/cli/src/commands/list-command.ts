import { nearest } from '@waypost/runtime';
import type { Command } from 'commander';
import { UsageError } from '../exit';
import { commandLine } from '../invocation';
import { safe } from '../terminal';

/** A group's `list`, which runs when no subcommand is named, and so must also report misspelt subcommands. */
export function listCommand(group: Command, description: string): Command {
  return group
    .command('list', { isDefault: true })
    .alias('ls')
    .description(description)
    .allowExcessArguments()
    .hook('preAction', ({ args: [word] }) => {
      if (word === undefined) return;
      throw new UsageError(`"${safe(word)}" is not a command of ${group.name()}`, {
        hint: adviceOn(word, group),
      });
    });
}

function adviceOn(word: string, group: Command): string {
  const names = group.commands.map((command) => command.name());
  const guess = nearest(word, names);
  if (guess?.close) return `Did you mean "${guess.word}"?`;
  const toShow = names.includes('show')
    ? `\nTo see one: ${safe(commandLine(group.name(), 'show', word))}`
    : '';
  return `They are: ${names.join(', ')}.${toShow}`;
}
