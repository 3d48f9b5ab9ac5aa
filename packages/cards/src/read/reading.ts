import type { Evidence, JsonObject, Problem, Service } from '@waypost/model';
import type { Field } from './field';

export type CardKind = 'ai-card' | 'a2a' | 'mcp' | 'mcp-registry' | 'ucp';
export type DocumentKind = 'catalog' | CardKind;

export type UnreadableCause =
  | 'empty'
  | 'html'
  | 'bot-challenge'
  | 'invalid-json'
  | 'too-deep'
  | 'too-large'
  | 'other-format';

export interface Unreadable {
  kind: null;
  cause: UnreadableCause;
  /** One error, whose code is the cause. */
  problems: Problem[];
}

/** One item of a catalog of any generation. */
export interface CatalogEntry {
  /** As written; the card's URL when the entry has none. */
  identifier: string;
  version?: string;
  /** What lies behind it: a nested catalog, a card worth fetching, or something that is not read. */
  target: 'catalog' | 'card' | 'other';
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
  /** The host's name. */
  name?: string;
  entries: CatalogEntry[];
  /** Top-level items, faulty ones included. */
  listed: number;
  /** Entries that promise a card or a catalog and lead to none. They are in `entries` too. */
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

interface Read {
  json: JsonObject;
  ambiguous: boolean;
  /** The http(s) endpoints that it names, as written. */
  endpoints: string[];
  problems: Problem[];
}

export type CatalogReading = CatalogContent & Read;
export type CardReading = CardContent & Read;
export type Reading = CatalogReading | CardReading | Unreadable;

/** The reader of one format. */
export interface Format {
  /** `promised` is the kind that the document's name suggests. It only decides doubtful shapes. */
  recognizes(root: Field, promised: DocumentKind | undefined): boolean;
  read(root: Field, promised: DocumentKind | undefined): CatalogContent | CardContent;
}
