import type { Caller } from '@waypost/model';

/**
 * What the sender of a configuration may do. The operator is whoever runs `serve` with the file.
 * Unlike an admin who calls the API, the operator may name private addresses, set short intervals
 * and exceed the limits on a declaration's size.
 */
export interface Rights {
  kind: 'operator' | 'caller';
  /** Whose role and teams apply, and who is recorded as the maker of the changes. */
  caller: Caller;
}

export const OPERATOR: Rights = {
  kind: 'operator',
  caller: { name: 'file', role: 'admin', teams: [] },
};

/** No token, whatever its name or role, has the operator's rights. */
export function rightsOf(caller: Caller): Rights {
  return { kind: 'caller', caller };
}
