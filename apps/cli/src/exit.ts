import { inspect } from 'node:util';
import { EnvironmentError } from '@waypost/runtime';
import { errorPaint, note } from './terminal';

const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

interface Advice extends ErrorOptions {
  /** What to do next, printed under the message. */
  hint?: string;
}

/** The command could not do its work, or the thing that it checked is at fault. */
export class CommandError extends Error {
  readonly status: number = EXIT_FAILED;
  readonly hint?: string;

  constructor(message: string, advice: Advice = {}) {
    super(message, advice);
    this.hint = advice.hint;
  }
}

/** The command line itself is wrong. */
export class UsageError extends CommandError {
  override readonly status = EXIT_USAGE;
}

/** Sets the exit status to 1, for a command whose output already says what failed. */
export function markFailed(): void {
  process.exitCode = EXIT_FAILED;
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A refused connection to a name with several addresses has no message of its own.
  const own = error instanceof AggregateError ? messageOf(error.errors[0]) : '';
  const message = error.message || own;
  if (error.cause === undefined || error instanceof CommandError) return message;
  const cause = messageOf(error.cause);
  // A message in whole sentences has said all that the user needs.
  return message.includes(cause) || message.endsWith('.') ? message : `${message}: ${cause}`;
}

/** Says what went wrong, and gives the exit status. */
export function reportError(error: unknown): number {
  note(`${errorPaint.red('error:')} ${messageOf(error)}`);
  if (error instanceof CommandError && error.hint) note(error.hint);
  if (process.env.WAYPOST_DEBUG) note(inspect(error));
  if (error instanceof EnvironmentError) return EXIT_USAGE;
  return error instanceof CommandError ? error.status : EXIT_FAILED;
}
