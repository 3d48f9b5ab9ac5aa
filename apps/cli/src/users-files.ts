import { formatConfigProblem, readYamlFile } from '@waypost/runtime';
import type { ConfigProblem } from '@waypost/runtime';
import type { z } from 'zod';
import { CommandError } from './exit';
import { count, note, safe } from './terminal';

/** Prints a file's problems, and gives what was read from it unless one of them is an error. */
export function unlessFaulty<T>(value: T | undefined, problems: ConfigProblem[]): T {
  for (const problem of problems) note(safe(formatConfigProblem(problem)));
  if (value !== undefined) return value;
  const errors = problems.filter(({ severity }) => severity === 'error');
  throw new CommandError(`Nothing was done, because of ${count(errors.length, 'error')} above`);
}

export async function readUsersYaml<T extends z.ZodType>(
  file: string,
  schema: T,
): Promise<z.output<T>> {
  const { value, problems } = await readYamlFile(file, schema, process.env);
  return unlessFaulty(value, problems);
}
