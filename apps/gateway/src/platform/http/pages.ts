import type { Page, PageQuery } from '@waypost/model';
import { BadCursorError } from '@waypost/store';

export function offsetOf(cursor = '0'): number {
  if (!/^\d{1,9}$/.test(cursor)) throw new BadCursorError();
  return Number(cursor);
}

/** One page of a list that is short enough to be read whole. */
export function pageFrom<T>(all: T[], { limit, cursor }: PageQuery): Page<T> {
  const start = offsetOf(cursor);
  const end = start + limit;
  return {
    items: all.slice(start, end),
    total: all.length,
    nextCursor: end < all.length ? String(end) : undefined,
  };
}

export function mapPage<T, U>(page: Page<T>, convert: (item: T) => U): Page<U> {
  return { ...page, items: page.items.map((item) => convert(item)) };
}
