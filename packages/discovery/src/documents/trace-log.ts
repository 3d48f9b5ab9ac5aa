import type { Problem, Trace, TraceStep } from '@waypost/model';

const MAX_STEPS = 200;
/** The last places are kept for steps that went wrong, which are what a reader looks for. */
const MAX_GOOD_STEPS = 150;
const MAX_STEP_PROBLEMS = 5;
const MAX_PROBLEMS = 100;
const MAX_TEXT = 500;

/** The steps and problems of one reading, each bounded however large the source is. */
export class TraceLog {
  private readonly steps: TraceStep[] = [];
  private readonly found: Record<Problem['severity'], Map<string, Problem>> = {
    error: new Map(),
    warning: new Map(),
  };
  private omitted = 0;

  constructor(readonly startedAt: Date = new Date()) {}

  get elapsedMs(): number {
    return Math.max(0, Date.now() - this.startedAt.getTime());
  }

  /** The step may still be filled in afterwards. */
  add(step: TraceStep): TraceStep {
    const limit = step.outcome === 'ok' ? MAX_GOOD_STEPS : MAX_STEPS;
    if (this.steps.length < limit) this.steps.push(step);
    else this.omitted++;
    return step;
  }

  /** Records what was found in the document of a step. */
  report(problems: Problem[], step: Pick<TraceStep, 'url' | 'problems'>): void {
    for (const problem of problems) {
      const kept = this.found[problem.severity];
      const { code, path, message, url = step.url } = problem;
      const key = `${url} ${code} ${path}`;
      if (kept.has(key) || kept.size >= MAX_PROBLEMS) continue;
      const placed = { ...problem, url: clip(url), path: clip(path), message: clip(message) };
      kept.set(key, placed);
      if ((step.problems ??= []).length < MAX_STEP_PROBLEMS) step.problems.push(placed);
    }
  }

  /** Errors first. */
  problems(): Problem[] {
    return [...this.found.error.values(), ...this.found.warning.values()].slice(0, MAX_PROBLEMS);
  }

  trace(outcome: Trace['outcome']): Trace {
    return {
      startedAt: this.startedAt.toISOString(),
      durationMs: this.elapsedMs,
      outcome,
      steps: this.steps
        .map((step) => ({ ...step, url: clip(step.url), redirects: step.redirects?.map(clip) }))
        .toSorted((a, b) => a.startMs - b.startMs),
      omitted: this.omitted,
    };
  }
}

/** A server's text can be of any length, and may contain characters that PostgreSQL refuses. */
function clip(text: string): string {
  const short = text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT - 1)}…` : text;
  return short.toWellFormed().replaceAll('\0', '');
}
