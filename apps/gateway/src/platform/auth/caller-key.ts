import { ANONYMOUS } from '@waypost/model';
import type { Caller } from '@waypost/model';

/** Kept beside the caller, which is shown in answers and sent to the matcher. */
const addresses = new WeakMap<Caller, string>();

/** An anonymous caller who can be told from others when something scarce is shared. */
export function anonymousAt(address: string): Caller {
  const caller = { ...ANONYMOUS };
  addresses.set(caller, address);
  return caller;
}

/** Whose share a caller's work takes: its id, or an anonymous caller's address. */
export function callerKeyOf(caller: Caller): string {
  return caller.id ?? addresses.get(caller) ?? '';
}
