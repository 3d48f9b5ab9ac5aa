import { useQueryClient } from '@tanstack/react-query';
import type { QueryClient } from '@tanstack/react-query';
import { useState } from 'react';

/** By query client, which each sign-in has its own of, so nothing outlives a sign-out. */
const keptBySignIn = new WeakMap<QueryClient, Map<string, unknown>>();

/** State that is still there when its view is opened again, as with Back. It stays in memory only. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const queries = useQueryClient();
  const kept = keptBySignIn.get(queries) ?? new Map<string, unknown>();
  keptBySignIn.set(queries, kept);
  const [value, setValue] = useState(kept.has(name) ? (kept.get(name) as T) : initial);
  function keep(next: T): void {
    kept.set(name, next);
    setValue(next);
  }
  return [value, keep];
}
