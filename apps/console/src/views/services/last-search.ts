import { useQueryClient } from '@tanstack/react-query';
import type { QueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { SERVICES } from '../../lib/paths';

/** Each sign-in has its own client, so a search does not outlive a sign-out. */
const searches = new WeakMap<QueryClient, string>();

export function useRememberSearch(params: URLSearchParams): void {
  const client = useQueryClient();
  useEffect(() => void searches.set(client, params.toString()), [client, params]);
}

/** The way back to the list of services, with the search and the filters that it had. */
export function useServicesLink(): typeof SERVICES {
  const search = searches.get(useQueryClient());
  return search ? { ...SERVICES, to: `${SERVICES.to}?${search}` } : SERVICES;
}
