import type { ListOptions } from '@waypost/model';
import type { Listed } from './entry-paths';

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

type OrderField = NonNullable<ListOptions['orderBy']>[number]['field'];

const FIELDS = {
  identifier: ({ entry }) => entry.key,
  displayName: ({ entry, record }) =>
    (textOf(entry.json?.displayName) ?? record.name).toLowerCase(),
  type: ({ entry }) => textOf(entry.json?.type) ?? '',
  createdAt: ({ record }) => Date.parse(record.createdAt),
  updatedAt: ({ entry, record }) =>
    Date.parse(textOf(entry.json?.updatedAt) ?? '') || Date.parse(record.changedAt),
} satisfies Record<OrderField, (listed: Listed) => string | number>;

export function listFilter({
  displayName,
  createdAfter,
  updatedAfter,
}: ListOptions): (listed: Listed) => boolean {
  const part = displayName?.toLowerCase();
  const [created, updated] = [createdAfter, updatedAfter].map((time) =>
    time === undefined ? undefined : Date.parse(time),
  );
  return (listed) =>
    (part === undefined || FIELDS.displayName(listed).includes(part)) &&
    (created === undefined || FIELDS.createdAt(listed) > created) &&
    (updated === undefined || FIELDS.updatedAt(listed) > updated);
}

/** Ties keep the order that they came in. */
export function inListOrder<T extends Listed>(items: T[], options: ListOptions): T[] {
  // A field's second mention cannot break a tie.
  const orderBy = (options.orderBy ?? []).filter(
    ({ field }, at, all) => all.findIndex((other) => other.field === field) === at,
  );
  if (orderBy.length === 0) return items;
  return items
    .map((item) => ({ item, keys: orderBy.map(({ field }) => FIELDS[field](item)) }))
    .sort((a, b) => {
      const at = a.keys.findIndex((key, place) => key !== b.keys[place]);
      if (at === -1) return 0;
      return a.keys[at]! < b.keys[at]! === orderBy[at]?.descending ? 1 : -1;
    })
    .map(({ item }) => item);
}
