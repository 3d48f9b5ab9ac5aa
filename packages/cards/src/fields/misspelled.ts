import { distance } from 'fastest-levenshtein';
import { normalizeName } from './field';

const sorted = (word: string): string => word.split('').toSorted().join('');

/** The one of `names` that `key` is a typo of: a letter or two off, or letters out of order. */
export function misspelled(key: string, names: readonly string[]): string | undefined {
  const typed = normalizeName(key);
  const mostEdits = typed.length < 9 ? 1 : 2;
  return names.find((name) => {
    const known = normalizeName(name);
    // Checked first, so that a long key costs no comparison.
    if (Math.abs(known.length - typed.length) > mostEdits) return false;
    const edits = distance(typed, known);
    return edits <= mostEdits || (edits === 2 && sorted(typed) === sorted(known));
  });
}
