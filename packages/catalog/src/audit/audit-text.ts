import { REDACTED } from '@waypost/model';

const LONGEST = 200;
/** Read further than is kept, so that the cut does not hide what makes a part look secret. */
const LONGEST_READ = 2000;
const URL_IN_TEXT = /\b(https?:\/\/)(?:[^\s/?#]*@)?([^\s/?#]*)([^\s?#]*)([?#]\S*)?/gi;
const OWN_TOKEN = /\b(?:wpt|whsec)_[\w+/=-]{20,}/g;
const OWN_ID = /^[a-z]{3,4}_[0-9a-f]{20}$/;
/** Names are words with separators between them. A key has a long run without one, or is a UUID. */
const KEY = /(?=[a-z]*[\dA-Z])[a-zA-Z\d]{16}|[\da-f]{8}(?:-[\da-f]{4}){3}|^(?=.*[A-Z]).{16}/;

/** Someone's text as an audit event keeps it: short, and without what a URL or a slip may reveal. */
export function auditText(text: string): string {
  const clean = text
    .slice(0, LONGEST_READ)
    .replace(OWN_TOKEN, REDACTED)
    .replace(URL_IN_TEXT, (_url, scheme: string, host: string, path: string, query?: string) =>
      [scheme, host, auditPath(path), query && `?${REDACTED}`].join(''),
    );
  const short = clean.length > LONGEST ? `${clean.slice(0, LONGEST)}…` : clean;
  // PostgreSQL's text takes neither a NUL nor half a surrogate pair.
  return short.replace(/[\0\p{Cs}]/gu, '\ufffd');
}

/** A URL's path, without the segments that may be keys. */
export function auditPath(path: string): string {
  return path
    .slice(0, LONGEST_READ)
    .split('/')
    .map((segment) =>
      !OWN_ID.test(segment) && (KEY.test(segment) || /[;=]/.test(segment)) ? REDACTED : segment,
    )
    .join('/');
}
