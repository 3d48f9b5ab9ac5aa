import { decodeText as decode } from '@waypost/cards/decode';

/** A file's text, whichever way an editor saved it, with `\n` between its lines. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).text.replaceAll(/\r\n?/g, '\n');
}
