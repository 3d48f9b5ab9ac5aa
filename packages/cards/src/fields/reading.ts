import type { Evidence, HostedProtocol, JsonObject, Problem, Service } from '@waypost/model';
import type { z } from 'zod';
import type { DocumentLimits, Parsed } from '../json/parse';
import type { Unreadable } from '../json/unreadable';
import type { Field } from './field';

export type CardKind = 'ai-card' | HostedProtocol | 'mcp-registry' | 'ucp';
export type DocumentKind = 'catalog' | 'skill-index' | CardKind;

/** One item of a catalog of any generation. */
export interface CatalogEntry {
  /** As written; the card's URL when the entry has none. */
  identifier: string;
  version?: string;
  /**
   * What it points to: a nested catalog, a card worth fetching, a document that counts only if it is
   * of the entry's `protocol`, or something that is not read.
   */
  target: 'catalog' | 'card' | 'document' | 'other';
  /** The interface that its type stands for. Absent for a catalog, an AI Card or an untyped card. */
  protocol?: string;
  /** Absolute, and http(s). */
  url?: string;
  data?: unknown;
  digest?: string;
  /** For a sibling, the identifier of the AI Card that it belongs to. */
  aiCard?: string;
  /** What its own text says of the service. */
  text: Partial<Omit<Service, 'identifier' | 'version' | 'interfaces' | 'entries'>>;
  capabilities: string[];
  /** In today's shape, with unknown members kept. */
  json: JsonObject;
  /** As its catalog sent it, for checking signatures. */
  received: JsonObject;
  /** Its catalog repeats a member name, which voids signatures. */
  ambiguous: boolean;
  /** The address of its catalog, and its place there. */
  catalogUrl?: string;
  path: string;
}

export interface CatalogContent {
  kind: 'catalog';
  /** Set for an index of skills, which does not speak for its whole domain as a catalog does. */
  ofSkills?: true;
  /** The host's name. */
  name?: string;
  entries: CatalogEntry[];
  /** Top-level items, faulty ones included. */
  listed: number;
  /** Entries whose type is a card or a catalog, but that have no URL or data. They are in `entries` too. */
  unreadIdentifiers: string[];
}

export interface RegistryPage extends Pick<Evidence, 'withdrawn' | 'unreadIdentifiers'> {
  /** Absent on the last page. */
  nextCursor?: string;
}

export interface CardContent {
  kind: CardKind;
  /** One, but for a list of servers. Their `entries` are empty. */
  services: Service[];
  /** Set for a page of an MCP registry's list. */
  page?: RegistryPage;
}

interface ReadingBase {
  json: JsonObject;
  ambiguous: boolean;
  /** The http(s) endpoints that it names, as written. */
  endpoints: string[];
  problems: Problem[];
}

export type CatalogReading = CatalogContent & ReadingBase;
export type CardReading = CardContent & ReadingBase;
export type Reading = CatalogReading | CardReading | Unreadable;

export interface TextContext {
  /** Whether its name or its entry's type suggests this format. */
  isExpected: boolean;
  limits?: DocumentLimits;
}

/** The reader of one format. */
export interface Format {
  /** The addresses and file names at which it is expected, in lower case. */
  pathPattern: RegExp;
  /** Names its main members, for a document that was expected to be one and is not. */
  hint: string;
  /** Whether an entry's type makes it the expected kind of that entry's inline data. */
  trustsEntryType?: boolean;
  /** What its current standard asks of members that `read` does not check. Only reports use it. */
  rules?: z.ZodType;
  /** For a format that need not be JSON. Nothing when the text is not of this format. */
  parseText?(text: string, context: TextContext): Parsed | Unreadable | undefined;
  /** Why a document that it recognizes cannot be read. */
  refusal?(root: Field): Unreadable | undefined;
  /** `expectedKind` is what the document's name suggests. It only decides ambiguous shapes. */
  recognizes(root: Field, expectedKind: DocumentKind | undefined): boolean;
  read(root: Field, expectedKind: DocumentKind | undefined): CatalogContent | CardContent;
}
