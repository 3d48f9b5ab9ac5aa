import { ANONYMOUS } from '@waypost/model';
import type { Caller } from '@waypost/model';

/** Not a member of `Caller`, since that is shown in answers and sent to the matcher. */
const addresses = new WeakMap<Caller, string>();

/** An anonymous caller with its address, so that limits apply to each address separately. */
export function anonymousAt(address: string): Caller {
  const caller = { ...ANONYMOUS };
  addresses.set(caller, address);
  return caller;
}

/** The key of the limits for each caller: its id, or an anonymous caller's address. */
export function callerKeyOf(caller: Caller): string {
  return caller.id ?? addresses.get(caller) ?? '';
}
