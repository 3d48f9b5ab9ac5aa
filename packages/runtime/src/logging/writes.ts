import type { DestinationStream } from 'pino';

/** A pipe keeps a write of 4,096 bytes apart from those of other threads. */
const MAX_JOINED_BYTES = 4096;

let joined: { output?: DestinationStream; text: string; bytes: number } | undefined;

/** Joins the lines that `log` writes, since each write is a system call. */
export function inFewWrites(log: () => void): void {
  joined = { text: '', bytes: 0 };
  try {
    log();
  } finally {
    joined.output?.write(joined.text);
    joined = undefined;
  }
}

export function writeLine(output: DestinationStream, line: string): void {
  if (!joined) return output.write(line);
  const bytes = Buffer.byteLength(line);
  if (output !== joined.output || joined.bytes + bytes > MAX_JOINED_BYTES) {
    joined.output?.write(joined.text);
    joined = { output, text: '', bytes: 0 };
  }
  joined.text += line;
  joined.bytes += bytes;
}
