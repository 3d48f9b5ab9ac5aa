import { isJsonObject } from '@waypost/model';

const REDACTED = '[redacted]';
/** Messages get cut short, so any run of this many characters of a credential is removed. */
const RUN = 8;
/** A shorter value could be part of any word. */
const SHORTEST = 4;
const SCHEME = /^(?:bearer|basic|token|api-?key) +/i;
/** The members of problems and traces that can hold a server's words. */
const TEXTS = new Set(['message', 'path', 'url', 'redirects']);

/** Removes the credentials that were sent to a server from what is reported of its answers. */
export class Redactor {
  /** By their length. */
  private readonly runs = new Map<number, Set<string>>();

  add(credential: string): void {
    const value = credential.trim().replace(SCHEME, '').toWellFormed();
    const decoded = /^basic /i.test(credential) ? Buffer.from(value, 'base64').toString() : '';
    const spellings = [
      value,
      encodeURIComponent(value),
      JSON.stringify(value).slice(1, -1),
      decoded.slice(decoded.indexOf(':') + 1) || decoded,
    ];
    for (const spelling of new Set(spellings)) {
      const length = Math.min(RUN, spelling.length);
      if (length < SHORTEST) continue;
      const runs = this.runs.get(length) ?? new Set<string>();
      this.runs.set(length, runs);
      for (let at = 0; at + length <= spelling.length; at++)
        runs.add(spelling.slice(at, at + length));
    }
  }

  text(text: string): string {
    let [result, end] = ['', 0];
    for (let at = 0; at < text.length; at++) {
      for (const [length, runs] of this.runs) {
        if (at + length <= end || !runs.has(text.slice(at, at + length))) continue;
        if (at > end || end === 0) result += text.slice(end, at) + REDACTED;
        end = at + length;
      }
    }
    return result + text.slice(end);
  }

  /** A copy of problems, a trace or a failure. The `declared` addresses are no server's words. */
  report<T>(report: T, declared: (string | undefined)[] = []): T {
    const clean = (value: unknown, key: string): unknown => {
      if (Array.isArray(value)) return value.map((item) => clean(item, key));
      if (isJsonObject(value))
        return Object.fromEntries(
          Object.entries(value).map(([name, one]) => [name, clean(one, name)]),
        );
      const isText = typeof value === 'string' && TEXTS.has(key) && !declared.includes(value);
      return isText ? this.text(value) : value;
    };
    return this.runs.size === 0 ? report : (clean(report, '') as T);
  }
}
