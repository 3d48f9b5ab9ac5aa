import { Field } from '../fields/field';
import type { CatalogEntry, DocumentKind, Format } from '../fields/reading';
import type { DocumentLimits, Parsed } from '../json/parse';
import type { Unreadable } from '../json/unreadable';
import { a2aCard } from '../protocols/a2a/read-card';
import { mcpCard } from '../protocols/mcp/read-card';
import { mcpRegistry } from '../protocols/mcp/read-registry';
import { openApiDocument } from '../protocols/openapi/read-document';
import { skillFile } from '../protocols/skill/read-skill';
import { skillIndex } from '../protocols/skill/skill-index';
import { ucpProfile } from '../protocols/ucp/read-profile';
import { aiCard } from './ai-card';
import { catalog } from './catalog';

/**
 * The first that recognizes a document reads it, so the most distinctive come first. The first
 * whose `pathPattern` matches is the one expected, so MCP's loose pattern comes last.
 */
export const FORMATS: Readonly<Record<DocumentKind, Format>> = {
  skill: skillFile,
  openapi: openApiDocument,
  'skill-index': skillIndex,
  ucp: ucpProfile,
  catalog,
  'ai-card': aiCard,
  'mcp-registry': mcpRegistry,
  a2a: a2aCard,
  mcp: mcpCard,
};

const KINDS = Object.keys(FORMATS) as DocumentKind[];

export function recognizeFormat(
  root: Field,
  expectedKind: DocumentKind | undefined,
): Format | undefined {
  return Object.values(FORMATS).find((format) => format.recognizes(root, expectedKind));
}

/** Parses a document that is not JSON, if some format takes it. */
export function parseAsText(
  text: string,
  expectedKind: DocumentKind | undefined,
  limits?: DocumentLimits,
): Parsed | Unreadable | undefined {
  for (const kind of KINDS) {
    const parsed = FORMATS[kind].parseText?.(text, { isExpected: kind === expectedKind, limits });
    if (parsed) return parsed;
  }
  return undefined;
}

/** The kind of document that an address or a file name suggests. */
export function kindSuggestedBy(location: string | undefined): DocumentKind | undefined {
  const path = location?.split(/[?#]/, 1)[0]?.replaceAll('\\', '/').toLowerCase() ?? '';
  return KINDS.find((kind) => FORMATS[kind].pathPattern.test(path));
}

/** The kind to expect of an entry's inline data, which has no address to suggest one. */
export function expectedInlineKind({ protocol }: CatalogEntry): DocumentKind | undefined {
  return KINDS.find((kind) => kind === protocol && FORMATS[kind].trustsEntryType);
}
