export interface PageRequest {
  limit: number;
  cursor?: string;
}

export interface Page<T> {
  items: T[];
  total: number;
  nextCursor?: string;
}

export class BadCursorError extends Error {
  override readonly name = 'BadCursorError';

  constructor() {
    super('This cursor is not one that the list gave out');
  }
}

const MARK = 'after:';

/** The position that a cursor stands for. */
export function readCursor(cursor: string): string {
  const text = Buffer.from(cursor, 'base64url').toString();
  if (!text.startsWith(MARK)) throw new BadCursorError();
  return text.slice(MARK.length);
}

export function cursorAfter(position: string | number): string {
  return Buffer.from(MARK + position).toString('base64url');
}

export function readNumericCursor(cursor: string): number {
  const position = Number(readCursor(cursor));
  if (!Number.isSafeInteger(position) || position < 0) throw new BadCursorError();
  return position;
}

/** Takes up to `limit + 1` rows: the extra one shows that another page follows. */
export function toPage<R, T>(
  rows: R[],
  { limit, total }: { limit: number; total: number },
  positionOf: (row: R) => string | number,
  toItem: (row: R) => T,
): Page<T> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map(toItem),
    total,
    nextCursor: last && cursorAfter(positionOf(last)),
  };
}
