import { destination, pino, stdTimeFunctions } from 'pino';
import type { DestinationStream, Logger } from 'pino';
import { lineCleaner, REDACTED } from './redact';
import { textLine } from './text-line';
import { writeLine } from './writes';

export type { Logger };

export interface LoggerOptions {
  level?: string;
  /** Default: text on a terminal, else JSON. */
  format?: 'json' | 'text';
  /** Values to hide wherever they turn up. */
  secrets?: readonly string[];
  /** Default: standard error. */
  output?: DestinationStream;
}

export function createLogger(options: LoggerOptions = {}): Logger {
  const { level = 'info', secrets = [] } = options;
  const onTerminal = !options.output && process.stderr.isTTY;
  const format = options.format ?? (onTerminal ? 'text' : 'json');
  const colours = onTerminal && process.stderr.hasColors();
  const output = options.output ?? destination({ dest: 2, sync: true });
  const clean = lineCleaner(secrets);
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // Any header may carry a credential, whatever its name.
      redact: {
        paths: ['headers', '*.headers', 'readWith', '*.readWith', 'callWith', '*.callWith'],
        censor: REDACTED,
      },
    },
    {
      write: (line) =>
        writeLine(output, format === 'text' ? textLine(clean(line), colours) : clean(line)),
    },
  );
}
