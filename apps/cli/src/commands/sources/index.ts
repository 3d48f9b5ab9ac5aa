import type { Command } from 'commander';
import { examples } from '../../invocation';
import { registerAdding } from './add';
import { registerBlocks } from './blocks';
import { registerControl } from './control';
import { registerReading } from './read';

export function registerSources(program: Command): void {
  const sources = program
    .command('sources')
    .description('list, add, refresh and block external sources')
    .addHelpText(
      'after',
      examples(
        ['sources', 'add', 'partner.example.org', '--wait'],
        ['sources', 'add', '--file', 'domains.txt'],
        ['sources', '--state', 'failing'],
        ['sources', 'trace', 'partner.example.org'],
      ),
    );
  registerReading(sources);
  registerAdding(sources);
  registerControl(sources);
  registerBlocks(sources);
}
