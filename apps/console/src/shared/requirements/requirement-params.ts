import { requirementsSchema } from '@waypost/model';
import type { Requirements } from '@waypost/model';
import { splitList } from '../../lib/format';

type Key = keyof Requirements;

/** Every requirement is a member of the query string, under its own name. */
export const REQUIREMENT_KEYS = requirementsSchema.keyof().options;

const FLAGS: Key[] = ['streaming', 'pushNotifications', 'hosted', 'https', 'readOnly'];

/** Metadata is typed as `tier=gold, seats=5`. Numbers and booleans are taken as such. */
function pairOf(item: string): [string, string | number | boolean] {
  const [name = '', ...rest] = item.split('=');
  const text = rest.join('=').trim();
  if (text === 'true' || text === 'false') return [name.trim(), text === 'true'];
  return [name.trim(), String(Number(text)) === text ? Number(text) : text];
}

function valueOf(key: Key, items: string[]): unknown {
  if (FLAGS.includes(key)) return items[0] === 'true';
  if (key === 'metadata') return Object.fromEntries(items.map(pairOf));
  return items.length === 1 ? items[0] : items;
}

/** The server checks the values, and says which is wrong. */
export function requirementsFrom(params: URLSearchParams): Requirements {
  return Object.fromEntries(
    REQUIREMENT_KEYS.flatMap((key) => {
      const items = splitList(params.get(key) ?? '');
      return items.length > 0 ? [[key, valueOf(key, items)]] : [];
    }),
  );
}

export function paramsFrom(requirements: Requirements): Record<string, string> {
  const { metadata, ...rest } = requirements;
  const pairs = metadata && Object.entries(metadata).map(([name, value]) => `${name}=${value}`);
  return Object.fromEntries(
    Object.entries({ ...rest, metadata: pairs })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, [value].flat().join(',')]),
  );
}
