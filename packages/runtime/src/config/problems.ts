import { relative, resolve } from 'node:path';
import { jsonPointer } from '@waypost/model';
import type { Problem } from '@waypost/model';

export type Path = readonly PropertyKey[];

/** A finding about one of the configuration's files. Its message never contains a secret value. */
export interface ConfigProblem extends Problem {
  file: string;
}

/** Collects the problems of one file, each with the line of its path. */
export class Findings {
  /** The places of the values that came from the environment. */
  readonly expanded: Path[] = [];
  readonly problems: ConfigProblem[] = [];
  private readonly lines = new Map<string, number>();
  private readonly reported = new Set<string>();

  constructor(readonly file: string) {}

  locate(path: Path, line: number): void {
    this.lines.set(jsonPointer(path), line);
  }

  /** The line of a path, or of its nearest parent that the file contains. */
  lineOf(path: Path): number | undefined {
    const line = this.lines.get(jsonPointer(path));
    return line ?? (path.length > 0 ? this.lineOf(path.slice(0, -1)) : undefined);
  }

  error(path: Path, code: string, message: string, line = this.lineOf(path)): void {
    this.add('error', path, code, message, line);
  }

  warning(path: Path, code: string, message: string, line = this.lineOf(path)): void {
    this.add('warning', path, code, message, line);
  }

  /** Marks a value whose problem has been reported, so that later checks skip it. */
  markReported(path: Path): void {
    this.reported.add(jsonPointer(path));
  }

  isReported(path: Path): boolean {
    return this.reported.has(jsonPointer(path));
  }

  private add(
    severity: Problem['severity'],
    path: Path,
    code: string,
    message: string,
    line: number | undefined,
  ): void {
    this.problems.push({
      severity,
      code,
      path: jsonPointer(path),
      message: path.length > 0 ? `${formatPath(path)}: ${message}` : message,
      file: this.file,
      ...(line !== undefined && { line }),
    });
  }
}

/** A path as people write it: `services[0].mcp.url`. */
function formatPath(path: Path): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').replace(/^\./, '');
}

export function problemsOf(files: Findings[]): ConfigProblem[] {
  return files.flatMap(({ problems }) =>
    problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  );
}

export function shortPath(file: string): string {
  const nearby = relative(process.cwd(), file);
  return nearby.startsWith('..') || nearby === '' ? resolve(file) : nearby;
}

/** `file:line: severity: message`, the form that editors and CI systems make a link of. */
export function formatConfigProblem({ file, line, severity, message }: ConfigProblem): string {
  return `${shortPath(file)}${line === undefined ? '' : `:${line}`}: ${severity}: ${message}`;
}
