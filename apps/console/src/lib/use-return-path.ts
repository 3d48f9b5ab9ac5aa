import { useLocation, useSearch } from 'wouter';
import { CONSOLE_PATH } from './addresses';

/** The view that a sign-in from here should lead to: this one, or the one that the form was opened from. */
export function useReturnPath(): string {
  const [path] = useLocation();
  // The router decodes what it gives, so it only says when to read the address again.
  useSearch();
  if (path !== '/sign-in')
    return (location.pathname.slice(CONSOLE_PATH.length) || '/') + location.search;
  const next = new URLSearchParams(location.search).get('next') ?? '';
  return /^\/(?!sign)/.test(next) ? next : '/';
}
