import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';

/** A query without data forgets its error while it polls, which would redraw the page as loading. */
export function useLastError({ error, isPending }: UseQueryResult): Error | null {
  const [last, setLast] = useState(error);
  if (!isPending && last !== error) setLast(error);
  return isPending ? last : error;
}
