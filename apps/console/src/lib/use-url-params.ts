import { useMemo } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';

export type ParamChanges = Record<string, string | string[] | undefined>;

/** Sets members of the query string. An empty or undefined one is taken out. */
function updateParams(changes: ParamChanges, { push = false } = {}): void {
  const params = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    params.delete(name);
    for (const item of [value].flat()) if (item) params.append(name, item);
  }
  navigate(location.pathname + (params.size > 0 ? `?${params}` : ''), { replace: !push });
}

/** A view's state lives in its URL, so that it can be shared and survives a reload. */
export function useUrlParams(): [URLSearchParams, typeof updateParams] {
  const search = useSearch();
  return [useMemo(() => new URLSearchParams(search), [search]), updateParams];
}
