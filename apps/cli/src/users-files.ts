import { existsSync } from 'node:fs';
import { formatConfigProblem, readYamlFile } from '@waypost/runtime';
import type { ConfigProblem } from '@waypost/runtime';
import type { z } from 'zod';
import { CommandError, UsageError } from './exit';
import { count, note, safe } from './terminal';

export { loadConfig } from '@waypost/runtime';

/** Prints a file's problems, and gives what was read from it unless one of them is an error. */
export function validOrThrow<T>(value: T | undefined, problems: ConfigProblem[]): T {
  for (const problem of problems) note(safe(formatConfigProblem(problem)));
  if (value !== undefined) return value;
  const errors = problems.filter(({ severity }) => severity === 'error');
  throw new CommandError(`Nothing was done, because of ${count(errors.length, 'error')} above`);
}

export function requireFile(file: string, hint?: string): void {
  if (!existsSync(file)) throw new UsageError(`There is no file "${safe(file)}"`, { hint });
}

export async function readUsersYaml<T extends z.ZodType>(
  file: string,
  schema: T,
  { expand = true } = {},
): Promise<z.output<T>> {
  requireFile(file);
  const { value, problems } = await readYamlFile(file, schema, expand ? process.env : undefined);
  return validOrThrow(value, problems);
}
