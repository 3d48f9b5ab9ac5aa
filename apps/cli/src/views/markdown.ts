import { safe } from '../terminal';
import type { Line, Section } from './report';

/** GitHub refuses a comment of more than 65,536 characters. The rest is left for a workflow's own lines. */
const MAX_CHARACTERS = 60_000;
const MAX_QUOTED_CHARACTERS = 300;
/** For a section's title, and the line that says how much was left out. */
const RESERVED_CHARACTERS = 500;

/**
 * Someone else's text, as code. Nothing else keeps GitHub from making a mention, a link or an emoji
 * of it: those are found after escapes have been read.
 */
function code(text: string): string {
  const isLong = text.length > MAX_QUOTED_CHARACTERS;
  const cut = isLong ? `${text.slice(0, MAX_QUOTED_CHARACTERS).toWellFormed()}…` : text;
  // GitHub does not take a very long fence as one.
  const line = safe(cut).replaceAll(/`{9,}/g, '```…').trim() || '""';
  const longest = Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length));
  const [fence, space] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return fence + space + line + space + fence;
}

function lineOf(line: Line): string {
  const parts = line.filter((part) => part !== '');
  // Two fences that touched would be read as one.
  const gapAt = (at: number): string => (typeof parts[at - 1] === 'object' ? ' ' : '');
  return parts
    .map((part, at) => (typeof part === 'string' ? part : gapAt(at) + code(part.text)))
    .join('');
}

/** Lists and no tables, in which a `|` would end a cell even within code. */
export function markdownOf(heading: string, sections: Section[]): string {
  const parts = sections.map((section) => {
    const items = section.items.map(({ head, details = [] }) =>
      [`- ${lineOf(head)}`, ...details.map((detail) => `  - ${lineOf(detail)}`)].join('\n'),
    );
    return { ...section, items, length: items.reduce((sum, item) => sum + item.length + 1, 0) };
  });
  let room = MAX_CHARACTERS - RESERVED_CHARACTERS * (parts.length + 1);
  const shown = new Map<unknown, string[]>();
  // The shortest go first, and leave what they do not need of their share to the longer.
  for (const [done, part] of parts.toSorted((a, b) => a.length - b.length).entries()) {
    let share = room / (parts.length - done);
    const fitting = part.items.filter(({ length }) => length < share && (share -= length + 1) >= 0);
    room -= fitting.reduce((sum, item) => sum + item.length + 1, 0);
    shown.set(part, fitting);
  }
  const blocks = parts.map((part) => {
    if (part.items.length === 0) return `${lineOf(part.title)}.`;
    const lines = shown.get(part) ?? [];
    const more = (part.omitted ?? 0) + part.items.length - lines.length;
    const rest = more > 0 ? [`- and ${more.toLocaleString('en')} more`] : [];
    return `#### ${lineOf(part.title)}\n\n${[...lines, ...rest].join('\n')}`;
  });
  return [`### ${heading}`, ...blocks].join('\n\n');
}
