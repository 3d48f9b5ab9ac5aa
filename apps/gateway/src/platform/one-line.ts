/** Keeps a publisher's text from starting lines of its own in what we write. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
