import { distance } from 'fastest-levenshtein';

function plain(word: string): string {
  return word.toLowerCase().replaceAll(/[-_\s]/g, '');
}

function sortedLetters(word: string): string {
  return word.split('').sort().join('');
}

function typoDistance(typed: string, known: string): number {
  if (typed === known) return 0;
  if (sortedLetters(typed) === sortedLetters(known)) return 1;
  const shorter = Math.min(typed.length, known.length);
  const abbreviates = shorter >= 3 && (known.startsWith(typed) || typed.startsWith(known));
  return Math.min(distance(typed, known), abbreviates ? 1.5 : Infinity);
}

/** The known word that a typed one is most like, and whether it is near enough to be a typo. */
export function nearest(
  typed: string,
  known: readonly string[],
): { word: string; close: boolean } | undefined {
  const [best] = known
    .map((word) => ({ word, typoDistance: typoDistance(plain(typed), plain(word)) }))
    .sort((a, b) => a.typoDistance - b.typoDistance);
  return best && { word: best.word, close: best.typoDistance <= Math.max(1.5, typed.length / 3) };
}
