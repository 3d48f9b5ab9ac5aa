import type { Command } from 'commander';
import { examples } from '../../invocation';
import { registerDeclaring } from './declare';
import { registerIncidents } from './incidents';
import { registerReading } from './read';
import { registerUsage } from './usage';

export function registerServices(program: Command): void {
  const services = program
    .command('services')
    .description('list, inspect, declare and control services')
    .addHelpText(
      'after',
      examples(
        ['services', '--health', 'down'],
        ['services', 'show', 'billing'],
        ['services', 'refresh', 'billing', '--wait'],
        ['services', 'quarantine', 'billing', '--reason', 'leaks card numbers'],
      ),
    );
  registerReading(services);
  registerUsage(services);
  registerDeclaring(services);
  registerIncidents(services);
}
