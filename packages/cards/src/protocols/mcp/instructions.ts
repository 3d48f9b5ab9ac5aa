import { shorten } from '../../json/objects';

const SUMMARY_LENGTH = 200;
const READ_LENGTH = 2000;
/** A heading, a rule, a code fence or a lone tag. */
const MARKUP_LINE = /^(?:#{1,6} .*|[-=*_`~]{3,}\w*|<\/?[\w-]+>)$/;
const LIST_ITEM = /^(?:[-*•]|\d+[.)]) /;
const SENTENCE_END = /[.!?](?= )|[。！？]/g;

/** The opening sentences of a server's instructions, which are written for a model and run to pages. */
export function summaryOfInstructions(instructions: string): string {
  const lines = instructions
    .slice(0, READ_LENGTH)
    .split('\n')
    .map((line) => line.trim());
  const prose = lines.map((line) => (MARKUP_LINE.test(line) ? '' : line));
  const [first = lines[0]?.replace(/^#+ /, '') ?? '', ...rest] = prose.some(Boolean)
    ? prose.slice(prose.findIndex(Boolean))
    : [];
  const end = rest.findIndex((line) => line === '' || LIST_ITEM.test(line));
  const paragraph = [first, ...(end < 0 ? rest : rest.slice(0, end))].join(' ');
  if (paragraph.length <= SUMMARY_LENGTH) return paragraph;
  const last = [...paragraph.slice(0, SUMMARY_LENGTH).matchAll(SENTENCE_END)].at(-1);
  // An early full stop may be that of "e.g.", or end a mere greeting.
  return last && last.index >= SUMMARY_LENGTH / 5
    ? paragraph.slice(0, last.index + 1)
    : shorten(paragraph, SUMMARY_LENGTH);
}
