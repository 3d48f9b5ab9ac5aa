import { readFile } from 'node:fs/promises';
import type { z } from 'zod';
import { decodeText } from './decode-text';
import { parseYaml } from './parse-yaml';
import { Findings, problemsOf } from './problems';
import type { ConfigProblem } from './problems';
import { reportIssues } from './schema-issues';
import { tidy } from './tidy';
import type { Variables } from './variables';

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'There is no such file or folder',
  ENOTDIR: 'There is no such file or folder',
  EISDIR: 'This is a folder, not a file',
  EACCES: 'Permission to read it is denied',
};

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

export function readFailure(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return READ_FAILURES[code] ?? message;
}

export async function readTextFile(file: string): Promise<{ text: string } | { failure: string }> {
  try {
    const text = decodeText(await readFile(file));
    return text.includes('\0')
      ? { failure: 'This is not a text file. Save it as UTF-8' }
      : { text };
  } catch (error) {
    return { failure: readFailure(error) };
  }
}

export async function checkYamlFile<T extends z.ZodType>(
  file: string,
  schema: T,
  variables: Variables,
): Promise<CheckedFile<z.output<T>>> {
  const findings = new Findings(file);
  const read = await readTextFile(file);
  // A file with nothing in it may be one that an editor is half way through saving.
  if ('failure' in read || read.text.trim() === '') {
    findings.error([], 'unreadable', 'failure' in read ? read.failure : 'The file is empty');
    return { findings };
  }
  const tree = parseYaml(read.text, findings);
  if (!tree) return { findings };

  const draft = tidy(tree, schema, [], { ...variables, findings }) ?? {};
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
