import type { CallWith } from './credentials';

export const SECRET_NAME = /^[A-Za-z0-9][\w.-]{0,99}$/;
/** No stored secret contains this, so a credential that does is still to be resolved. */
export const SECRET_REFERENCE_START = '${secret:';
const REFERENCE = /\$\{secret:([A-Za-z0-9][\w.-]{0,99})\}/g;

/** Replaces each well-formed `${secret:NAME}` for which `valueOf` gives a value. */
export function replaceSecretReferences(
  text: string,
  valueOf: (name: string) => string | undefined,
): string {
  return text.replaceAll(REFERENCE, (whole, name: string) => valueOf(name) ?? whole);
}

export function secretNamesIn(text: string): string[] {
  return Array.from(text.matchAll(REFERENCE), ([, name = '']) => name);
}

export function hasMalformedReference(text: string): boolean {
  return replaceSecretReferences(text, () => ' ').includes(SECRET_REFERENCE_START);
}

export const MALFORMED_REFERENCE =
  'Write a secret as ${secret:NAME}, with a name of up to 100 letters, digits, ".", "_" and "-"';
export const MISPLACED_REFERENCE =
  '${secret:NAME} works only in the headers, clientId and clientSecret of readWith and callWith';

/** Why these credentials must not be sent, if a reference is left in them. */
export function unresolvedSecret(credentials: CallWith): string | undefined {
  const text = JSON.stringify(credentials);
  if (!text.includes(SECRET_REFERENCE_START)) return undefined;
  const [name] = secretNamesIn(text);
  return name ? `the secret "${name}" is not available for it` : 'a secret is not named properly';
}
