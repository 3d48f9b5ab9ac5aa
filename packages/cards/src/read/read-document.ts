import { isJsonObject } from '@waypost/model';
import type { Problem } from '@waypost/model';
import { Field } from '../fields/field';
import type { CatalogEntry, DocumentKind, Reading } from '../fields/reading';
import { decodeText } from '../json/decode';
import { acceptJson, parseJson } from '../json/parse';
import type { DocumentLimits, Parsed } from '../json/parse';
import { unreadable } from '../json/unreadable';
import type { Unreadable } from '../json/unreadable';
import { expectedInlineKind, kindSuggestedBy, parseAsText, recognizeFormat } from './formats';
import { describeOther } from './other-formats';

export interface ReadOptions {
  /** Where it was fetched from, after redirects. Relative links resolve against it. */
  url?: string;
  /** For a document that has no URL. Like a URL's path, it decides ambiguous shapes. */
  fileName?: string;
  limits?: DocumentLimits;
}

/** Reads a discovery document of any format, or names the cause. It never throws. */
export function readDocument(bytes: Uint8Array, options: ReadOptions = {}): Reading {
  const { limits, url, fileName } = options;
  const parsed = parseJson(bytes, limits, url);
  const mayBeText =
    'cause' in parsed && parsed.cause !== 'too-large' && parsed.cause !== 'too-deep';
  const fromText =
    mayBeText && parseAsText(decodeText(bytes).text, kindSuggestedBy(url ?? fileName), limits);
  return readFrom(fromText || parsed, options);
}

/** The same for a value that is already parsed. */
export function readJson(value: unknown, options: ReadOptions = {}): Reading {
  return readFrom(acceptJson(value, options.limits), options);
}

/** Reads an entry's `data`. Problems have their place in the catalog. */
export function readInline(entry: CatalogEntry, { url = entry.catalogUrl } = {}): Reading {
  const { data, ambiguous, target } = entry;
  const fromText =
    target === 'document' && typeof data === 'string' && parseAsText(data, undefined);
  const parsed = fromText || { json: data, ambiguous, problems: [] };
  const reading = 'cause' in parsed ? parsed : readParsed(parsed, url, expectedInlineKind(entry));
  const within = `${entry.path}/data`;
  if (reading.kind === 'catalog') {
    for (const nested of reading.entries) nested.path = within + nested.path;
  } else if (reading.kind !== null) {
    // The catalog's address is not the card's.
    for (const service of reading.services) {
      delete service.cardUrl;
      for (const iface of service.interfaces) delete iface.cardUrl;
    }
  }
  const problems = reading.problems.map((one) => ({ ...one, path: within + one.path }));
  reading.problems = locate(problems, url);
  return reading;
}

function readFrom(parsed: Parsed | Unreadable, { url, fileName }: ReadOptions): Reading {
  const reading =
    'cause' in parsed ? parsed : readParsed(parsed, url, kindSuggestedBy(url ?? fileName));
  reading.problems = locate(reading.problems, url);
  return reading;
}

function readParsed(
  { json, ambiguous, problems }: Parsed,
  url: string | undefined,
  expectedKind: DocumentKind | undefined,
): Reading {
  // A separate root, so that problems noted while trying other formats are not reported.
  const shape = Field.root(json, { url });
  const format = recognizeFormat(shape, expectedKind);
  if (!format || !isJsonObject(json)) {
    return unreadable({ cause: 'other-format', message: describeOther(shape, expectedKind) });
  }
  const refusal = format.refusal?.(shape);
  if (refusal) return refusal;
  const root = Field.root(json, { url, ambiguous });
  const content = format.read(root, expectedKind);
  const { endpoints, findings } = root.context;
  return {
    json,
    ambiguous,
    endpoints: [...endpoints],
    problems: [...problems, ...findings.list()],
    ...content,
  };
}

function locate(problems: Problem[], url: string | undefined): Problem[] {
  return url === undefined ? problems : problems.map((problem) => ({ ...problem, url }));
}
