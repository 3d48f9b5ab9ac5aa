import { jsonPointer } from '@waypost/model';
import type { Problem } from '@waypost/model';
import type { z } from 'zod';
import type { CardReading, CatalogReading } from '../fields/reading';
import { Findings, MAX_PATH } from '../json/findings';
import { FORMATS } from './formats';

/** The violations of its standard that the reader did not report. `within` is the document's place in its catalog. */
export function otherViolations(
  { kind, json, problems }: CatalogReading | CardReading,
  within = '',
): Problem[] {
  const reported = new Set(problems.map(({ path }) => path).filter((path) => path !== within));
  const findings = new Findings();
  for (const issue of FORMATS[kind].rules?.safeParse(json, { reportInput: true }).error?.issues ??
    []) {
    const path = within + jsonPointer(issue.path.map((key) => String(key).slice(0, MAX_PATH)));
    if (liesWithin(path, reported)) continue;
    const [code, message] = describe(issue);
    findings.add('warning', code, path, message);
  }
  return findings.list();
}

function liesWithin(path: string, places: ReadonlySet<string>): boolean {
  for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
    if (places.has(path.slice(0, end))) return true;
  }
  return false;
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  string: 'a string',
};

function describe(issue: z.core.$ZodIssue): [code: string, message: string] {
  if (issue.code !== 'invalid_type') return ['invalid-value', `${issue.message}.`];
  if (issue.input === undefined) {
    return ['missing-field', `The standard requires "${String(issue.path.at(-1))}" here. Add it.`];
  }
  return ['wrong-type', `Write this as ${TYPE_NAMES[issue.expected] ?? 'an object'}.`];
}
