import type { IncomingHttpHeaders } from 'node:http';
import type { Caller } from '@waypost/model';
import { callerKeyOf } from '../../platform/auth/caller-key';

/** Who asks the delegate, through either door. */
export interface Requester {
  caller: Caller;
  /** The token with which the caller signed in. */
  token?: string;
  headers: IncomingHttpHeaders;
  /** Aborts when the caller has left. */
  signal?: AbortSignal;
  /** Called once the request counts against the delegate's own limit. */
  onAdmitted?: () => void;
}

/** An id that Waypost made up cannot be guessed, so any anonymous caller who has it was given it. */
export const ANY_ANONYMOUS = '';

/** The keys under which a caller's contexts are stored. The first is for an id that it chose. */
export function ownerKeysOf(caller: Caller): [chosen: string, generated: string] {
  return caller.id === undefined
    ? [`address ${callerKeyOf(caller)}`, ANY_ANONYMOUS]
    : [caller.id, caller.id];
}
