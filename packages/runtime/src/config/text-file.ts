import { readFile, stat } from 'node:fs/promises';
import { decodeText as decode } from '@waypost/cards/decode';

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'There is no such file or folder',
  ENOTDIR: 'There is no such file or folder',
  EISDIR: 'This is a folder, not a file',
  EACCES: 'Permission is denied',
};

/** A file's text, whichever way an editor saved it, with `\n` between its lines. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).text.replaceAll(/\r\n?/g, '\n');
}

export function readFailure(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return READ_FAILURES[code] ?? message;
}

export async function readTextFile(
  file: string,
  maxBytes?: number,
): Promise<{ text: string } | { failure: string }> {
  try {
    if (maxBytes !== undefined) {
      const stats = await stat(file);
      // A link to a device has no size, and may have no end.
      if (stats.isCharacterDevice()) return { failure: 'This is not a text file' };
      if (stats.size > maxBytes)
        return { failure: `The file is larger than the limit of ${maxBytes} bytes` };
    }
    const text = decodeText(await readFile(file));
    return text.includes('\0')
      ? { failure: 'This is not a text file. Save it as UTF-8' }
      : { text };
  } catch (error) {
    return { failure: readFailure(error) };
  }
}
