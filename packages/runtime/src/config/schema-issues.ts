import type { z } from 'zod';
import type { Findings, Path } from './problems';

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  array: 'a list, with "- " before each item',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: '"key: value" pairs',
  record: '"key: value" pairs',
  string: 'text',
};

/** Reports zod's issues in plain words, naming what is expected and never what was given. */
export function reportIssues(issues: Issue[], findings: Findings, base: Path = []): void {
  for (const issue of issues) {
    const path = [...base, ...issue.path];
    if (findings.isReported(path)) continue;
    const meant = issue.code === 'invalid_union' ? issue.errors.filter(isOfRightKind) : [];
    if (meant.length === 1) reportIssues(meant.flat(), findings, path);
    else if (isMissing(issue)) findings.error(path, 'missing-key', 'This key is required');
    else findings.error(path, 'invalid-value', describe(issue));
  }
}

function isOfRightKind(branch: Issue[]): boolean {
  return !branch.some(({ code, path }) => code === 'invalid_type' && path.length === 0);
}

function isMissing(issue: Issue): boolean {
  return issue.code !== 'custom' && issue.input === undefined;
}

function describe(issue: Issue): string {
  const expected = expectationOf(issue);
  if (expected) return `Expected ${expected}`;
  if (issue.code === 'invalid_key') return issue.issues.map(describe).join('. ');
  if (issue.code === 'too_small' && issue.origin !== 'number') return 'This cannot be empty';
  return issue.message;
}

function expectationOf(issue: Issue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return KINDS[issue.expected];
    case 'invalid_value':
      return `one of ${issue.values.map(String).join(', ')}`;
    case 'invalid_format':
      if (issue.format === 'datetime') return 'a date such as 2030-01-31 or 2030-01-31T12:00:00Z';
      return /^(?:ip|cidr)v/.test(issue.format)
        ? 'an address or range such as 10.0.0.0/8'
        : undefined;
    case 'invalid_union':
      return [...new Set(issue.errors.flat().flatMap((one) => expectationOf(one) ?? []))].join(
        ', or ',
      );
    default:
      return undefined;
  }
}
