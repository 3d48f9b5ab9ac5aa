import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

/** The members of a JSON-RPC message, or of an A2A answer, whose own members are kept. */
const KEPT = new Set(['params', '_meta', 'result', 'error', 'task', 'status', 'statusUpdate']);
const MAX_KEPT_DEPTH = 6;
const MAX_STRING_BYTES = 2048;
const MAX_OUTLINE_BYTES = 256 * 1024;

/**
 * All that JSON has outside strings, but for brackets. Anything else, such as a comment, could move a
 * string's ends. Python also writes NaN and Infinity, which pass in a value that is skipped.
 */
const BETWEEN_STRINGS = /[,:\d+\-.eEtruefalsnNIiy \t\r\n]*/y;
const IN_STRING = /[^"\\]*/y;

export interface Outline {
  /** One, or those of a batch. Other objects and lists in them are empty, and long strings are null. */
  messages: JsonObject[];
  isBatch: boolean;
  /** Whether one of the objects that were kept has a name twice. */
  repeatsName: boolean;
}

/**
 * Reads the upper levels of JSON as it passes, chunk by chunk. Arguments and results are skipped, so
 * it needs little memory whatever their size, and never has them to show.
 */
export class JsonOutline {
  /** Bytes as Latin-1, since a chunk may end inside a character. */
  private text = '';
  private names = 0;
  private depth = 0;
  private inBatch = false;
  /** How deep it is inside a value that is skipped. */
  private skipped = 0;
  /** The start of the string that is being read. */
  private string?: string;
  private lastString = '';
  private isEscaped = false;
  private isReadable = true;
  /** Whether an object began, which a lenient parser may make something of. */
  hasObject = false;

  write(chunk: Buffer): void {
    const text = chunk.toString('latin1');
    for (let at = 0; at < text.length && this.isReadable; at++)
      at = this.string === undefined ? this.readPunctuation(text, at) : this.readString(text, at);
    this.hasObject ||= text.includes('{');
  }

  /** Nothing unless all that was written is one object, or a list of objects. */
  read(): Outline | undefined {
    if (!this.isReadable || this.skipped > 0 || this.string !== undefined) return undefined;
    const json = parse(
      /[^\0-~]/.test(this.text) ? Buffer.from(this.text, 'latin1').toString() : this.text,
    );
    const messages: unknown[] = Array.isArray(json) ? json : [json];
    if (!messages.every(isJsonObject)) return undefined;
    return { messages, isBatch: Array.isArray(json), repeatsName: countNames(json) < this.names };
  }

  /** Gives the position of the closing quote, or one past the text's end. */
  private readString(text: string, start: number): number {
    let at = endOf(IN_STRING, text, start + Number(this.isEscaped));
    while (text[at] === '\\') at = endOf(IN_STRING, text, at + 2);
    this.isEscaped = at > text.length;
    let string = this.string ?? '';
    if (this.skipped === 0 && string.length <= MAX_STRING_BYTES)
      string += text.slice(start, Math.min(at, start + MAX_STRING_BYTES + 1));
    this.string = at < text.length ? undefined : string;
    if (at < text.length && this.skipped === 0) {
      this.lastString = string;
      this.keep(string.length > MAX_STRING_BYTES ? 'null' : `"${string}"`);
    }
    return at;
  }

  /** Reads up to and including the next quote or bracket, and gives its position. */
  private readPunctuation(text: string, start: number): number {
    const at = endOf(BETWEEN_STRINGS, text, start);
    if (this.skipped === 0 && at > start) {
      for (let each = start; each < at; each++) if (text[each] === ':') this.names++;
      this.keep(text.slice(start, at));
    }
    const char = text[at];
    if (char === '"') this.string = '';
    else if (char === '{' || char === '[') this.open(char);
    else if (char === '}' || char === ']') this.close(char);
    else if (char !== undefined) this.isReadable = false;
    return at;
  }

  private open(char: string): void {
    if (this.skipped === 0 && this.keepsNext(char)) {
      if (this.depth++ === 0) this.inBatch = char === '[';
      this.keep(char);
    } else if (this.skipped++ === 0) this.keep(char === '{' ? '{}' : '[]');
  }

  private close(char: string): void {
    if (this.skipped > 0) this.skipped--;
    else {
      this.depth--;
      this.keep(char);
    }
  }

  private keepsNext(char: string): boolean {
    if (this.depth === 0) return true;
    if (char === '[' || this.depth >= MAX_KEPT_DEPTH) return false;
    const name = this.lastString.includes('\\') ? parse(`"${this.lastString}"`) : this.lastString;
    return (this.inBatch && this.depth === 1) || KEPT.has(name as string);
  }

  private keep(text: string): void {
    this.text += text;
    if (this.text.length > MAX_OUTLINE_BYTES) this.isReadable = false;
  }
}

export function outlineOf(body: Buffer): Outline | undefined {
  const outline = new JsonOutline();
  outline.write(body);
  return outline.read();
}

function endOf(run: RegExp, text: string, start: number): number {
  run.lastIndex = start;
  return run.test(text) ? run.lastIndex : start;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function countNames(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const members = Object.values(value);
  return members.reduce(
    (sum: number, member) => sum + countNames(member),
    Array.isArray(value) ? 0 : members.length,
  );
}
