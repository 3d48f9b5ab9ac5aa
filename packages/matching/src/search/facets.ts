import type { SearchRequest, SearchResult } from '@waypost/model';
import { compareText } from '../indexing/view';
import { pathReader } from './entry-paths';
import type { Listed } from './entry-paths';

export function countFacets(
  matched: Listed[],
  { facets = [], context }: SearchRequest,
): SearchResult['facets'] {
  const counted = facets.map(({ field, limit, minCount }) => {
    const read = pathReader(field, context);
    const counts = new Map<string, number>();
    for (const listed of matched) {
      for (const value of new Set(read(listed))) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    const buckets = [...counts]
      .map(([value, count]) => ({ value, count }))
      .filter(({ count }) => count >= minCount)
      .sort((a, b) => b.count - a.count || compareText(a.value, b.value));
    const otherCount = buckets.slice(limit).reduce((sum, { count }) => sum + count, 0);
    return [field, { buckets: buckets.slice(0, limit), otherCount }] as const;
  });
  return Object.fromEntries(counted);
}
