import type { Problem } from '@waypost/model';
import { shorten, storableText } from './objects';

const MAX_OF_ONE_CODE = 100;
export const MAX_PATH = 500;

/** The problems of one document, each once, with a limit on how many. */
export class Findings {
  private readonly problems = new Map<string, Problem>();
  private readonly counts = new Map<string, number>();

  /** A path that costs something to work out may be given as a function. */
  add(
    severity: Problem['severity'],
    code: string,
    place: string | (() => string),
    message: string,
  ): void {
    const kind = `${severity} ${code}`;
    const count = this.counts.get(kind) ?? 0;
    if (count > MAX_OF_ONE_CODE) return;
    const path = shorten(storableText(typeof place === 'string' ? place : place()), MAX_PATH);
    const key = `${kind} ${path}`;
    const known = this.problems.has(key);
    // Paths under a very long name are cut to the same text, but each is costly to build: count all.
    if (!known || path.endsWith('…')) this.counts.set(kind, count + 1);
    if (known) return;
    const more = count === MAX_OF_ONE_CODE ? ' Further problems of this kind are not listed.' : '';
    this.problems.set(key, { severity, code, path, message: storableText(message) + more });
  }

  list(): Problem[] {
    return [...this.problems.values()];
  }
}

/** Quotes a publisher's text within a message. */
export function quote(text: string): string {
  return JSON.stringify(shorten(text, 80));
}
