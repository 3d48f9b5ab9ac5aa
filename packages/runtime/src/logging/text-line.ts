import { styleText } from 'node:util';
import { escapeCharacter } from './redact';

type Style = Parameters<typeof styleText>[0];

interface LogRecord {
  level: string;
  time: string;
  msg?: unknown;
  err?: { message?: unknown; stack?: unknown } | null;
}

const LEVEL_STYLES: Record<string, Style> = {
  info: 'green',
  warn: 'yellow',
  error: 'red',
  fatal: 'red',
};
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** One JSON log line, for a person to read. */
export function textLine(json: string, colours: boolean): string {
  const { level, time, msg = '', err, ...fields } = JSON.parse(json) as LogRecord;
  const paint = (style: Style, text: string): string =>
    colours ? styleText(style, text, { validateStream: false }) : text;
  const details = Object.entries({ ...fields, error: err?.message ?? err })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${paint('dim', `${escape(name)}=`)}${valueText(value)}`);
  const head = [
    paint('dim', new Date(time).toTimeString().slice(0, 8)),
    paint(LEVEL_STYLES[level] ?? 'dim', level.padEnd(5)),
    escape(typeof msg === 'string' ? msg : JSON.stringify(msg)),
    ...details,
  ];
  const frames = level === 'error' || level === 'fatal' ? framesOf(err?.stack) : [];
  return `${[head.join(' '), ...frames.map((frame) => paint('dim', frame))].join('\n')}\n`;
}

function framesOf(stack: unknown): string[] {
  if (typeof stack !== 'string') return [];
  return stack
    .split('\n')
    .filter((line) => line.startsWith('    at '))
    .map(escape);
}

function valueText(value: unknown): string {
  const isWord = typeof value === 'string' && /^[^\s"]+$/.test(value);
  return escape(isWord ? value : JSON.stringify(value));
}

function escape(text: string): string {
  return text.replace(CONTROLS, escapeCharacter);
}
