import { isOpen } from '@waypost/model';
import type { Auth } from '@waypost/model';

export function listOf<T>(value: T | T[] | undefined): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

export function sameWord(a: string, b: string): boolean {
  return a === b || a.toLowerCase() === b.toLowerCase();
}

/** `0.3` and `0.3.0` agree; `0.3` and `0.30` do not. */
export function sameVersion(a: string, b: string): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  return a === b || (longer[shorter.length] === '.' && longer.startsWith(shorter));
}

/** Early A2A cards write `text` for any text type. */
function mediaTypeParts(mode: string): [string, string] {
  const [type = '', subtype = '*'] = mode.replace(/;.*/s, '').trim().toLowerCase().split('/');
  return [type, subtype];
}

export function sameMode(a: string, b: string): boolean {
  const other = mediaTypeParts(b);
  return mediaTypeParts(a).every(
    (part, at) => part === other[at] || [part, other[at]].includes('*'),
  );
}

/** The sets of credentials that an interface takes: any one set, with all its members. */
export function acceptedCredentials(auth: Auth): string[][] {
  return auth.combinations ?? auth.schemes.map((scheme) => [scheme]);
}

export function canAuthenticate(available: string[], auth: Auth): boolean {
  return (
    isOpen(auth) ||
    acceptedCredentials(auth).some((needed) => needed.every((scheme) => available.includes(scheme)))
  );
}
