import type { ServiceDeclaration } from './declaration';
import type { JsonObject } from './json';
import type { HostedProtocol } from './protocol';
import type { Service } from './service';
import type { NamedBy } from './source';

/** What each live interface of a hosted service said of itself, internal addresses included. */
export type Readings = Partial<Record<HostedProtocol, Service>>;

/** The internal endpoint behind each interface of a hosted service. Never shown to callers. */
export type Upstreams = Partial<Record<HostedProtocol, string>>;

/** A hosted service's public documents, rendered and signed once so that every replica agrees. */
export interface Publication {
  /** Its own catalog entry, then a sibling for each native card. */
  entries: JsonObject[];
  /** Each in RFC 8785 form. */
  cards: { ai: string } & Partial<Record<HostedProtocol, string>>;
}

/** All that a gateway needs to serve a hosted service, as one crawl committed it. */
export interface Hosting {
  publication: Publication;
  upstreams: Upstreams;
  /** Who named the upstreams. */
  namedBy: NamedBy;
  /** With its secrets masked. */
  declaration: ServiceDeclaration;
}
