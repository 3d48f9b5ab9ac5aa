const SLOT_BITS = 16;
/** A slot is three numbers for its token, and one for the value. */
const SLOT_CELLS = 4;
const CHARACTERS_PER_CELL = 5;
const MAX_TOKEN_LENGTH = 3 * CHARACTERS_PER_CELL;

/** Six bits for each letter or digit, none of them 0. A letter's case is left out. */
function packed(text: string, start: number, tokenEnd: number): number {
  const end = Math.min(tokenEnd, start + CHARACTERS_PER_CELL);
  let bits = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    bits = (bits << 6) | (code < 64 ? code : code & 31);
  }
  return bits;
}

/**
 * Remembers a number for ASCII tokens, which are looked up where they stand in their text. That
 * saves cutting each out as a string for a `Map`. A token has one possible slot and replaces what
 * was there, so no text can make a look-up slow.
 */
export class TokenCache {
  private readonly cells = new Int32Array(SLOT_CELLS << SLOT_BITS);

  /** `compute` takes a token in lower case. */
  constructor(private readonly compute: (token: string) => number) {}

  get(text: string, start: number, end: number): number {
    if (end - start > MAX_TOKEN_LENGTH) return this.compute(text.slice(start, end).toLowerCase());
    const first = packed(text, start, end);
    const second = packed(text, start + CHARACTERS_PER_CELL, end);
    const third = packed(text, start + 2 * CHARACTERS_PER_CELL, end);
    const hash = Math.imul(first ^ Math.imul(second + third, 0x85ebca6b), 0x9e3779b1);
    const slot = (hash >>> (32 - SLOT_BITS)) * SLOT_CELLS;
    const { cells } = this;
    if (cells[slot] !== first || cells[slot + 1] !== second || cells[slot + 2] !== third) {
      cells[slot + 3] = this.compute(text.slice(start, end).toLowerCase());
      cells[slot] = first;
      cells[slot + 1] = second;
      cells[slot + 2] = third;
    }
    return cells[slot + 3]!;
  }

  clear(): void {
    this.cells.fill(0);
  }
}
