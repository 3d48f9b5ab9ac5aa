const NEEDS_NO_QUOTES = /^[\w@%+:,./-][\w@%+=:,./-]*$/;
const SPECIAL_IN_DOUBLE_QUOTES = /["$`\\!]/;

/**
 * Quotes a word for a POSIX shell, in a command that someone will paste. Control characters become
 * spaces, since a terminal acts on them inside any quotes and the word may be from another's card.
 * A word that is `trusted`, such as the user's own argument, keeps them, and gets double quotes
 * where those are safe.
 */
export function shellWord(word: string, { trusted = false } = {}): string {
  if (NEEDS_NO_QUOTES.test(word)) return word;
  if (trusted && !SPECIAL_IN_DOUBLE_QUOTES.test(word)) return `"${word}"`;
  const text = trusted ? word : word.replaceAll(/\p{Cc}/gu, ' ');
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
