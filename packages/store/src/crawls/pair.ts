import type { Content } from '../services/content';
import type { Known } from './reconcile';

export interface Paired {
  pairs: { row?: Known; content: Content }[];
  unlisted: Known[];
}

export function versionKey(identifierKey: string, version?: string | null): string {
  return JSON.stringify([identifierKey, version ?? null]);
}

/**
 * Pairs by identifier and version. A version that takes the place of another continues its row,
 * so that a release keeps the service's id, history, pin and quarantine.
 */
export function pair(known: Known[], contents: Content[], isGone: (row: Known) => boolean): Paired {
  const free = new Set(known);
  const takeExact = taker(known, free, (row) => versionKey(row.identifier_key, row.version));
  const exact = contents.map((content) => ({
    content,
    row: takeExact(versionKey(content.identifierKey, content.listing.service.version)),
  }));

  const rest = [...free];
  const givingWay = rest.filter((row) => row.pinned_revision !== null || isGone(row));
  const takeAny = taker(rest, free, (row) => row.identifier_key);
  const takeGivingWay = taker(givingWay, free, (row) => row.identifier_key);
  const pairs = exact.map(({ content, row }) => ({
    content,
    row: row ?? (content.listing.partial ? takeAny : takeGivingWay)(content.identifierKey),
  }));
  return { pairs, unlisted: [...free] };
}

/** Gives the first row with a key that is still free. Each row is looked at once. */
function taker(
  rows: Known[],
  free: Set<Known>,
  keyOf: (row: Known) => string,
): (key: string) => Known | undefined {
  const stacks = new Map<string, Known[]>();
  for (const row of rows.toReversed()) {
    const key = keyOf(row);
    if (!stacks.get(key)?.push(row)) stacks.set(key, [row]);
  }
  return (key) => {
    const stack = stacks.get(key) ?? [];
    let row = stack.pop();
    while (row && !free.delete(row)) row = stack.pop();
    return row;
  };
}
