export const REDACTED = '[redacted]';

/** A JSON string member whose name ends like that of a credential. */
const SECRET_MEMBER =
  /(?<!\\)((?:authorization|cookie|token|secret|password|(?:secret|api|private)[-_]?key)":)"(?:[^"\\]|\\.)*"/gi;
const URL_CREDENTIALS = /:\/\/[^\s/"\\]+@/g;
const SECRET_PARAMETER = /([?&#][\w-]{0,40}(?:token|secret|password|key|signature)=)[^\s&"\\]+/gi;
/** Control characters that a terminal acts on and that `JSON.stringify` does not escape. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
/** A shorter secret could be any word, and hiding it would garble the log. */
const SHORTEST_SECRET = 8;

/** Gives a function that makes one line of JSON safe to keep and to show. */
export function lineCleaner(secrets: readonly string[]): (line: string) => string {
  const spellings = secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .map((secret) => JSON.stringify(secret).slice(1, -1));
  return (line) =>
    spellings
      .reduce((text, secret) => text.replaceAll(secret, REDACTED), line)
      .replace(SECRET_MEMBER, `$1"${REDACTED}"`)
      .replace(URL_CREDENTIALS, `://${REDACTED}@`)
      .replace(SECRET_PARAMETER, `$1${REDACTED}`)
      .replace(UNPRINTABLE, escapeCharacter);
}

export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
