import type { Page } from '@waypost/model';
import { note, paint, print, printJson } from '../terminal';
import type { Cell, Colour } from '../terminal';

export interface Format {
  json?: boolean;
}

const COLOURS: Record<string, Colour> = {
  ok: 'green',
  up: 'green',
  signed: 'green',
  pending: 'dim',
  unknown: 'dim',
  relisted: 'dim',
  held: 'yellow',
  'needs-auth': 'yellow',
  warning: 'yellow',
  failing: 'red',
  down: 'red',
  'wrong-protocol': 'red',
  quarantined: 'red',
  error: 'red',
};

/** A word for a state, a health or a trust, in its colour. */
export function status(word: string): Cell {
  return { text: word, colour: COLOURS[word] };
}

export function dim(text: string | undefined): Cell {
  return { text: text ?? '', colour: 'dim' };
}

/** Prints a result: the value for a script, or its view for a person. */
export function show<T>(value: T, { json }: Format, view: (value: T) => string): void {
  if (json) printJson(value);
  else print(view(value));
}

export function showList<T>(
  list: Page<T>,
  { json }: Format,
  view: (items: T[]) => string,
  whenEmpty: string,
): void {
  const { items, total } = list;
  if (json) return printJson(list);
  if (items.length === 0) return note(whenEmpty);
  print(view(items));
  if (total > items.length) note(`${items.length} of ${total} are shown; --limit shows more.`);
}

/** Paragraphs with a blank line between them. Empty ones are left out. */
export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function section(title: string, body: string): string {
  return body && `${paint.bold(title)}\n${body}`;
}
