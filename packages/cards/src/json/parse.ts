import { limitsSchema } from '@waypost/model';
import type { Limits, Problem } from '@waypost/model';
import { decodeText } from './decode';
import { Findings } from './findings';
import { diagnose } from './not-json';
import { JsonSanitizer } from './sanitize';
import { scanJson } from './scan';
import { unreadable } from './unreadable';
import type { Unreadable } from './unreadable';

export type DocumentLimits = Partial<Pick<Limits, 'documentBytes' | 'documentDepth'>>;

export interface Parsed {
  /** Safe to store. */
  json: unknown;
  /** An object repeats a name, so parsers may disagree on what it says. */
  ambiguous: boolean;
  problems: Problem[];
}

export const DEFAULT_LIMITS = limitsSchema.parse({});

/** The limit on values is the limit on bytes divided by this: "{}" takes forty times its size in memory. */
export const BYTES_PER_VALUE = 12;

/** Any document may have this many objects in one list. */
export const USUAL_WIDTH = 25_000;
/**
 * Each object in a list may become an entry or a service, which costs far more than a few bytes.
 * So a longer list needs this many bytes for each, of the document and of `limits.documentBytes`.
 */
const BYTES_PER_ITEM = { written: 40, allowed: 160 };

/** Each value may be a relative link, and so become a copy of its document's address. */
const ADDRESS_CHARACTERS_PER_BYTE = 16;

/** Parses any JSON document, or names the cause. It never throws. Its links resolve against `url`. */
export function parseJson(
  bytes: Uint8Array,
  limits: DocumentLimits = {},
  url = '',
): Parsed | Unreadable {
  const {
    documentBytes = DEFAULT_LIMITS.documentBytes,
    documentDepth = DEFAULT_LIMITS.documentDepth,
  } = limits;
  if (bytes.length > documentBytes) {
    const message = `The document has ${bytes.length} bytes, and limits.documentBytes allows ${documentBytes}.`;
    return unreadable({ cause: 'too-large', message });
  }
  const { text, savedAs } = decodeText(bytes);
  const { tooDeep, members, values, widest } = scanJson(text, documentDepth);
  const bytesPerValue = Math.max(BYTES_PER_VALUE, url.length / ADDRESS_CHARACTERS_PER_BYTE);
  const byteLimit = Math.max(documentBytes, DEFAULT_LIMITS.documentBytes);
  const maxValues = byteLimit / bytesPerValue;
  const maxWidth = Math.min(
    bytes.length / BYTES_PER_ITEM.written,
    byteLimit / BYTES_PER_ITEM.allowed,
  );
  if (/^\s*[{[]/.test(text)) {
    if (tooDeep) return nestedTooDeep(documentDepth);
    if (values > maxValues) {
      const message = `The document has ${values} values, more than limits.documentBytes leaves room for.`;
      return unreadable({ cause: 'too-large', message });
    }
    if (widest > Math.max(USUAL_WIDTH, maxWidth)) {
      const message = `The document has ${widest} objects in one list, more than its size or limits.documentBytes leaves room for. Split it.`;
      return unreadable({ cause: 'too-large', message });
    }
  }

  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return unreadable(diagnose(text));
  }

  const findings = new Findings();
  if (savedAs) {
    findings.add('warning', 'encoding', '', `This is ${savedAs}. Save it as plain UTF-8.`);
  }
  const sanitizer = new JsonSanitizer(findings, documentDepth);
  const json = sanitizer.clean(value);
  const ambiguous = sanitizer.members < members;
  if (ambiguous) {
    const message = 'An object repeats a member name, and the last was read. Keep only one.';
    findings.add('warning', 'duplicate-member', '', message);
  }
  return { json, ambiguous, problems: findings.list() };
}

/** The same for a value that something else has parsed. */
export function acceptJson(value: unknown, limits: DocumentLimits = {}): Parsed | Unreadable {
  const { documentDepth = DEFAULT_LIMITS.documentDepth } = limits;
  const findings = new Findings();
  const sanitizer = new JsonSanitizer(findings, documentDepth);
  const json = sanitizer.clean(value);
  return sanitizer.tooDeep
    ? nestedTooDeep(documentDepth)
    : { json, ambiguous: false, problems: findings.list() };
}

function nestedTooDeep(levels: number): Unreadable {
  const message = `The JSON is nested deeper than the ${levels} levels that limits.documentDepth allows.`;
  return unreadable({ cause: 'too-deep', message });
}
