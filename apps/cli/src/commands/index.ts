import type { Command } from 'commander';

/** Each registers one command. `--help` lists them in this order. */
export const COMMANDS: ((program: Command) => void)[] = [];
