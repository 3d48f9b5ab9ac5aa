import { isUtf8 } from 'node:buffer';

export interface Decoded {
  text: string;
  /** How it was saved, when that is not plain UTF-8. */
  savedAs?: string;
}

const utf8 = new TextDecoder();

/** Decodes text in any encoding that editors commonly save. A byte order mark is taken off. */
export function decodeText(bytes: Uint8Array): Decoded {
  const utf16 = utf16Order(bytes);
  if (utf16) return { text: new TextDecoder(utf16).decode(bytes), savedAs: 'UTF-16' };
  if (isUtf8(bytes)) {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return {
      text: utf8.decode(bytes),
      savedAs: marked ? 'UTF-8 with a byte order mark' : undefined,
    };
  }
  const damaged = utf8.decode(bytes);
  // Legacy text almost never forms a valid UTF-8 sequence, so one that does marks damaged UTF-8.
  return /[\u0080-\ufffc]/.test(damaged)
    ? { text: damaged, savedAs: 'UTF-8 with invalid bytes' }
    : { text: decodeWindows1252(bytes), savedAs: 'a legacy encoding, read as Windows-1252' };
}

/** Without a byte order mark, the first character tells: it is ASCII, so one of its bytes is zero. */
function utf16Order([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

function decodeWindows1252(bytes: Uint8Array): string {
  // Unless it streams, Node's decoder takes a shortcut through Latin-1 and loses "€" and "”".
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
