import type { SearchRequest, SearchResult } from '@waypost/model';
import { compareText } from '../indexing/view';
import { pathReader } from './entry-paths';
import type { Listed } from './entry-paths';
import { definitionsOf } from './json-ld';

/** A longer value is counted among the others, so that an answer stays small. */
const MAX_VALUE_LENGTH = 500;

export function countFacets(
  matched: Listed[],
  { facets = [], context }: SearchRequest,
): SearchResult['facets'] {
  const query = definitionsOf(context);
  const counted = facets.map(({ field, limit, minCount }) => {
    const read = pathReader(field, query);
    const counts = new Map<string, number>();
    for (const listed of matched) {
      for (const value of new Set(read(listed))) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    const buckets = [...counts]
      .map(([value, count]) => ({ value, count }))
      .filter(({ count }) => count >= minCount)
      .sort((a, b) => b.count - a.count || compareText(a.value, b.value));
    const shown = buckets.filter(({ value }) => value.length <= MAX_VALUE_LENGTH).slice(0, limit);
    const sum = (some: typeof buckets): number => some.reduce((all, { count }) => all + count, 0);
    return [field, { buckets: shown, otherCount: sum(buckets) - sum(shown) }] as const;
  });
  return Object.fromEntries(counted);
}
