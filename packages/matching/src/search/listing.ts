import type { ListOptions } from '@waypost/model';
import { identifierOf } from './entry-paths';
import type { Listed } from './entry-paths';

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

type OrderField = NonNullable<ListOptions['orderBy']>[number]['field'];

const FIELDS = {
  identifier: identifierOf,
  displayName: ({ entry, record }) => (textOf(entry?.displayName) ?? record.name).toLowerCase(),
  type: ({ entry }) => textOf(entry?.type) ?? '',
  createdAt: ({ record }) => Date.parse(record.createdAt),
  updatedAt: ({ entry, record }) =>
    Date.parse(textOf(entry?.updatedAt) ?? '') || Date.parse(record.changedAt),
} satisfies Record<OrderField, (listed: Listed) => string | number>;

export function listFilter({
  displayName,
  createdAfter,
  updatedAfter,
}: ListOptions): (listed: Listed) => boolean {
  return (listed) =>
    (displayName === undefined || FIELDS.displayName(listed).includes(displayName.toLowerCase())) &&
    (createdAfter === undefined || FIELDS.createdAt(listed) > Date.parse(createdAfter)) &&
    (updatedAfter === undefined || FIELDS.updatedAt(listed) > Date.parse(updatedAfter));
}

/** Ties keep the order that they came in. */
export function inListOrder<T extends Listed>(items: T[], { orderBy = [] }: ListOptions): T[] {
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
