import { indent, paint, safe } from '../terminal';
import { paragraphs } from './show';

/** Our own words, or text that someone else may have written. */
export type Part = string | { text: string };
export type Line = Part[];

/** What a terminal and a pull request's comment both show. */
export interface Section {
  title: Line;
  items: { head: Line; details?: Line[] }[];
  /** How many more items there are than `items` has. */
  omitted?: number;
}

export function quoted(text: string): Part {
  return { text };
}

export function joined(lines: Line[], separator: string): Line {
  return lines.flatMap((line, at) => (at > 0 ? [separator, ...line] : line));
}

export function sectionsView(sections: Section[]): string {
  const lineView = (line: Line): string =>
    safe(line.map((part) => (typeof part === 'string' ? part : part.text)).join(''));
  return paragraphs(
    ...sections.map(({ title, items, omitted }) => {
      if (items.length === 0) return `${lineView(title)}.`;
      const lines = items.flatMap(({ head, details = [] }) => [
        lineView(head),
        ...details.map((detail) => indent(lineView(detail))),
      ]);
      if (omitted) lines.push(`and ${omitted.toLocaleString('en')} more`);
      return `${paint.bold(lineView(title))}\n${indent(lines.join('\n'))}`;
    }),
  );
}
