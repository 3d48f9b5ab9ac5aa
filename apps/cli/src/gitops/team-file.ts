import { basename } from 'node:path';
import type { ConfigProblem } from '@waypost/runtime';

export function hasConfigName(file: string): boolean {
  return /^waypost\./i.test(basename(file));
}

/** A team's file is told by its having no `host`. `problems` are its own as a whole configuration. */
export function isTeamFile(file: string, problems: ConfigProblem[]): boolean {
  return (
    !hasConfigName(file) &&
    problems.some(
      ({ code, path }) =>
        (code === 'missing-key' && path === '/host') || (code === 'invalid-value' && path === ''),
    )
  );
}
