import { hasRole } from '@waypost/model';
import type { Caller, Session } from '@waypost/model';
import { createContext, use } from 'react';

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('A view was drawn before the session was known');
  return session;
}

/** Decides only what the console offers. The server decides what is allowed. */
export function useHasRole(least: Caller['role']): boolean {
  return hasRole(useSession(), least);
}
