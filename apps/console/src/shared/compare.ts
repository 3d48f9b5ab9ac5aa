import type { Difference } from '@waypost/model';
import { diffLines, diffWordsWithSpace } from 'diff';

/** Comparing takes time in the square of this. Past it, the whole text counts as replaced. */
const MAX_EDITS = 500;
/** A language model reads these characters, but a reviewer would not see them. */
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

export interface Part {
  value: string;
  added?: boolean;
  removed?: boolean;
}

/** Compares text by words, and anything else as JSON, by lines. */
export function compare({ before, after }: Pick<Difference, 'before' | 'after'>): {
  byLine: boolean;
  parts: Part[];
} {
  const byLine = typeof (after ?? before) !== 'string';
  const [was, is] = [asText(before), asText(after)];
  const options = { maxEditLength: MAX_EDITS };
  const parts = byLine ? diffLines(was, is, options) : diffWordsWithSpace(was, is, options);
  if (!parts) return { byLine, parts: replacement(was, is) };
  return { byLine, parts: byLine ? parts : inPhrases(parts) };
}

function asText(value: unknown): string {
  if (value === undefined) return '';
  const text = typeof value === 'string' ? value : `${JSON.stringify(value, null, 2)}\n`;
  return text.replaceAll(
    INVISIBLE,
    (char) => `⟨U+${char.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}⟩`,
  );
}

function replacement(was: string, is: string): Part[] {
  return [
    { value: was, removed: true },
    { value: is, added: true },
  ].filter(({ value }) => value !== '');
}

/** Joins edits that only a space separates, so that a reworded phrase reads as one replacement. */
function inPhrases(parts: Part[]): Part[] {
  const phrases: Part[] = [];
  let [was, is] = ['', ''];
  parts.forEach(({ value, added, removed }, index) => {
    const isGap = value === ' ' && index > 0 && index < parts.length - 1;
    if (added || removed || isGap) {
      if (!added) was += value;
      if (!removed) is += value;
    } else {
      phrases.push(...replacement(was, is), { value });
      [was, is] = ['', ''];
    }
  });
  return [...phrases, ...replacement(was, is)];
}
