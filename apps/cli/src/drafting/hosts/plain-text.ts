// A key can have any form, so only text that is known to be harmless is written.

const MAX_PLAIN_LENGTH = 48;
const WORD =
  /^(?:[A-Z]?[a-z]{1,14}(?:[A-Z][a-z]{2,14}){0,3}|[A-Z]{1,14}|v\d{1,2}(?:alpha|beta)\d?|\d{1,4}|\w{0,3})$/;
const KEY_PREFIX = /^(?:sk|pk|rk|ak|pat|gh[opsu]|glpat|xox.|tvly|private|secret|token|key)[-_]/i;
const BEFORE_KEY =
  /^(?:[skt]|(?:api|access)?[-_]?(?:keys?|tokens?)|secrets?|auth|private|hooks?)$/i;
const ENDPOINT = /^(?:mcp|sse|v\d{1,2}|)$/;
const SELECTOR =
  /^(?:api[-_]?version|categories|env|features|format|lang|locale|mode|read[-_]?only|region|tools?|toolsets?|transport(?:[-_]?type)?|v|version)$/i;

/** Whether it reads as a few words or short numbers, and not as a key or an id. */
export function isPlain(text: string): boolean {
  if (text.length > MAX_PLAIN_LENGTH || KEY_PREFIX.test(text)) return false;
  const pieces = text.split(/[-_.@]/);
  return (
    pieces.every((piece) => WORD.test(piece) && !/[b-df-hj-np-tv-xz]{6}/i.test(piece)) &&
    (pieces.filter((piece) => /\d/.test(piece)).length <= 2 || /^\d{4}-\d\d-\d\d$/.test(text))
  );
}

export function isPlainSegment(segment: string, previous = ''): boolean {
  if (ENDPOINT.test(segment)) return true;
  return isPlain(segment) && !BEFORE_KEY.test(previous);
}

export function isPlainParameter(name: string, value: string): boolean {
  return SELECTOR.test(name) && value.split(',').every(isPlain);
}

/** People paste a key where a placeholder's name belongs. */
export function isPlainName(name: string): boolean {
  return (
    /^[\w.-]{1,80}$/.test(name) &&
    name
      .split(/[-_.]/)
      .every((piece) => piece.length <= 24 && WORD.test(piece.replace(/\d{1,3}$/, '')))
  );
}
