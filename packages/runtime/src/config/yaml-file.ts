import type { z } from 'zod';
import { coerce } from './coerce';
import { parseYaml } from './parse-yaml';
import { Findings, problemsOf } from './problems';
import type { ConfigProblem } from './problems';
import { reportIssues } from './schema-issues';
import { readTextFile } from './text-file';
import type { Variables } from './variables';

export interface CheckedFile<T> {
  /** Absent unless it fits the schema. */
  value?: T;
  /** What could be read, fitting or not, for further checks. */
  draft?: unknown;
  findings: Findings;
}

export interface FileResult<T> {
  /** Absent when a problem is an error. */
  value?: T;
  problems: ConfigProblem[];
}

export async function checkYamlFile<T extends z.ZodType>(
  file: string,
  schema: T,
  variables: Variables,
  maxBytes?: number,
): Promise<CheckedFile<z.output<T>>> {
  const findings = new Findings(file);
  const read = await readTextFile(file, maxBytes);
  // A file with nothing in it may be one that an editor is half way through saving.
  if ('failure' in read || read.text.trim() === '') {
    findings.error([], 'unreadable', 'failure' in read ? read.failure : 'The file is empty');
    return { findings };
  }
  const tree = parseYaml(read.text, findings);
  if (!tree) return { findings };

  const draft = coerce(tree, schema, [], { ...variables, findings }) ?? {};
  const { data, error } = schema.safeParse(draft, { reportInput: true });
  reportIssues(error?.issues ?? [], findings);
  return { value: data, draft, findings };
}

export function hasErrors(problems: ConfigProblem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

export function resultOf<T>({ value, findings }: CheckedFile<T>): FileResult<T> {
  const problems = problemsOf([findings]);
  return { value: hasErrors(problems) ? undefined : value, problems };
}

/** Reads a YAML or JSON file that a person wrote, as tolerantly as `waypost.yaml`. */
export async function readYamlFile<T extends z.ZodType>(
  file: string,
  schema: T,
  env?: NodeJS.ProcessEnv,
): Promise<FileResult<z.output<T>>> {
  return resultOf(await checkYamlFile(file, schema, { env }));
}
