import { isUtf8 } from 'node:buffer';

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte order mark, UTF-16 shows by the zero beside its first character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** A file's text, whichever way an editor saved it: no byte order mark, and `\n` between lines. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(encodingOf(bytes));
  // Node 20 reads Windows-1252 as Latin-1 unless it is streaming.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  return text.replace(/^\ufeff+/, '').replaceAll(/\r\n?/g, '\n');
}
