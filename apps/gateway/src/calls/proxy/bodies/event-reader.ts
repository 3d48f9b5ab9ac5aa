import { JsonOutline } from './json-outline';

const LINE_END = /\r\n?|\n/g;
/** The first line of a stream may have a byte order mark, which is these three bytes. */
const DATA_FIELD = /^(?:\xef\xbb\xbf)?data:/;
const LONGEST_FIELD = 8;

/** Finds the events of a stream as it passes, and the outline of each one's data. It keeps none of them. */
export class EventReader {
  private lineStart = '';
  private inData = false;
  private hasOtherLineEnd = false;
  private afterCarriageReturn = false;
  private data?: JsonOutline;
  /** Some clients end a line at other characters too, and could find a message in a comment. */
  hasObjectOutsideData = false;

  /** `onEvent` gets the position in the chunk after each event, and after each comment between events. */
  read(chunk: Buffer, onEvent: (end: number, data?: JsonOutline) => void): void {
    const text = chunk.toString('latin1');
    let at = this.afterCarriageReturn && text.startsWith('\n') ? 1 : 0;
    this.afterCarriageReturn = text.endsWith('\r');
    while (at < text.length) {
      LINE_END.lastIndex = at;
      const lineEnd = LINE_END.exec(text);
      this.readLinePart(chunk.subarray(at, lineEnd?.index));
      if (!lineEnd) return;
      at = lineEnd.index + lineEnd[0].length;
      const { lineStart, data } = this;
      this.lineStart = '';
      this.inData = this.hasOtherLineEnd = false;
      if (lineStart !== '' && (data || !lineStart.startsWith(':'))) continue;
      this.data = undefined;
      onEvent(at, data);
    }
  }

  private readLinePart(part: Buffer): void {
    if (this.inData) return this.data?.write(part);
    const before = this.lineStart.length;
    this.lineStart += part.toString('latin1', 0, Math.max(0, LONGEST_FIELD - before));
    const field = DATA_FIELD.exec(this.lineStart)?.[0];
    if (field === undefined) {
      this.hasOtherLineEnd ||= /[^\t -~]/.test(part.toString('latin1'));
      this.hasObjectOutsideData ||= this.hasOtherLineEnd && part.includes('{');
      return;
    }
    this.inData = true;
    (this.data ??= new JsonOutline()).write(part.subarray(field.length - before));
  }
}

/** A whole event, with its data changed and its other fields kept. */
export function withData(event: Buffer, change: (data: Buffer) => string): Buffer {
  const lines = event.toString('latin1').split(LINE_END).filter(Boolean);
  const data = lines.flatMap((line) => (DATA_FIELD.test(line) ? line.replace(DATA_FIELD, '') : []));
  const others = lines.filter((line) => !DATA_FIELD.test(line)).map((line) => `${line}\n`);
  const changed = change(Buffer.from(data.join('\n'), 'latin1'));
  return Buffer.concat([
    Buffer.from(others.join(''), 'latin1'),
    Buffer.from(`data: ${changed}\n\n`),
  ]);
}
