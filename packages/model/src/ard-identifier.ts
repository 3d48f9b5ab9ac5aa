const ARD_IDENTIFIER = /^urn:air:[a-zA-Z0-9.-]+(?::[\w.~!$&'()*+,;=@/%-]+){1,2}$/;
// Tested apart, since an alternative for each character can overflow the stack on a long identifier.
const BROKEN_ESCAPE = /%(?![0-9a-fA-F]{2})/;

/** Whether it has the parts of `urn:air:<domain>:<name>[:<kind>]`. Percent escapes are not checked. */
export function hasArdForm(identifier: string): boolean {
  return ARD_IDENTIFIER.test(identifier);
}

/** Whether ARD's schema accepts it as an identifier. */
export function isArdIdentifier(identifier: string): boolean {
  return hasArdForm(identifier) && !BROKEN_ESCAPE.test(identifier);
}
