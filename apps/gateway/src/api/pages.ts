import type { Page, PageQuery } from '@waypost/model';
import { BadCursorError } from '@waypost/store';

/** One page of a list that is short enough to be read whole. */
export function pageFrom<T>(all: T[], { limit, cursor = '0' }: PageQuery): Page<T> {
  if (!/^\d{1,9}$/.test(cursor)) throw new BadCursorError();
  const end = Number(cursor) + limit;
  return {
    items: all.slice(Number(cursor), end),
    total: all.length,
    nextCursor: end < all.length ? String(end) : undefined,
  };
}

export function mapPage<T, U>(page: Page<T>, convert: (item: T) => U): Page<U> {
  return { ...page, items: page.items.map((item) => convert(item)) };
}
