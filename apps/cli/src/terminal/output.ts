import { errorPaint, printable } from './paint';
import { truncate } from './text';

const CLEAR_LINE = '\r\u001b[2K';
const PROGRESS_EVERY_MS = { terminal: 80, log: 2000 };

let progressShown = false;
let lastProgress = { message: '', at: 0 };

function write(stream: NodeJS.WriteStream, text: string): void {
  endProgress();
  stream.write(printable(text, stream));
}

/** Writes data: lines on standard output. */
export function print(...lines: string[]): void {
  write(process.stdout, `${lines.join('\n')}\n`);
}

/** Writes data with no line break after it, as it streams in. */
export function printPart(text: string): void {
  write(process.stdout, text);
}

/** One line of JSON; indented when a person is reading. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, process.stdout.isTTY ? 2 : undefined));
}

/** Writes what is not data: lines on standard error. */
export function note(...lines: string[]): void {
  write(process.stderr, `${lines.join('\n')}\n`);
}

export function warn(message: string): void {
  note(`${errorPaint.yellow('warning:')} ${message}`);
}

/** Call it as often as you like: a terminal gets one line that changes, a log a line now and then. */
export function progress(message: string): void {
  const { isTTY, columns } = process.stderr;
  if (Date.now() - lastProgress.at < PROGRESS_EVERY_MS[isTTY ? 'terminal' : 'log']) return;
  const hasChanged = message !== lastProgress.message;
  lastProgress = { message, at: Date.now() };
  if (!isTTY) return hasChanged ? note(message) : undefined;
  process.stderr.write(CLEAR_LINE + truncate(message, (columns || 80) - 1));
  progressShown = true;
}

/** Takes the progress line away. Any other output does so too. */
export function endProgress(): void {
  if (progressShown) process.stderr.write(CLEAR_LINE);
  progressShown = false;
}
