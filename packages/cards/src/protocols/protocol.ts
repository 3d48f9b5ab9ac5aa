import type {
  Binding,
  HostedProtocol,
  Interface,
  InterfaceDeclaration,
  JsonObject,
  Problem,
  Service,
  ServiceDeclaration,
  Settings,
} from '@waypost/model';
import { Field } from '../fields/field';
import type { FetchKeyDocument, Verdict } from '../signing/jws';

/** The HTTP transports of A2A and MCP. Nonstandard cards name each other's, so both accept all. */
export const HTTP_TRANSPORTS = ['JSONRPC', 'HTTP+JSON', 'streamable-http', 'sse'];

/** For a protocol whose cards list JSON Web Signatures under `signatures`. */
export interface CardSignatures {
  sign(card: JsonObject, key: JsonObject, host: Settings['host']): Promise<JsonObject>;
  verify(
    card: JsonObject,
    signature: JsonObject,
    signer: { domain: string; fetch: FetchKeyDocument },
  ): Promise<Verdict>;
}

/** One protocol's part of a declaration, with what is needed to place it. */
export interface DeclaredInterface {
  name: string;
  protocol: HostedProtocol;
  declared: InterfaceDeclaration;
  settings: Pick<Settings, 'host' | 'defaults'>;
}

/** Where an interface is published, and the upstream behind that address. */
export interface Placement {
  /** Set when placing it changes more than its bindings. Internal addresses then leave its schemas too. */
  iface?: Interface;
  bindings: Binding[];
  upstream?: string;
  /** Set when it is published elsewhere than where it runs: each internal endpoint, and its public form. */
  rewrites?: [from: string, to: string][];
  /** Further origins that it publishes on purpose. */
  keptOrigins?: string[];
  problems: Problem[];
}

/** All that differs by protocol in reading, composing, writing and signing a service's cards. */
export interface ProtocolCards {
  /** Reads the protocol's own card, alone or within an AI Card. */
  readInterface(card: Field): Interface;
  /** The binding at an AI Card's locator, which gives only an address. */
  locatorBinding(card: Field): Partial<Binding>;
  /** Whether its interfaces are endpoints to call, and not only documents. */
  isCallable: boolean;

  /** Adds what only a declaration can say to an interface that was read. */
  applyDeclaration(iface: Interface, declaration: ServiceDeclaration): Interface;
  /** Whether a card's `name` is written for people, and so serves as the service's title. */
  nameIsTitle: boolean;
  /** Whether a live reading's endpoint is the declared URL itself, with any secret in it. */
  endpointIsDeclaredUrl: boolean;
  /** Drops what is wrong in the service's own card once its addresses have been rewritten. */
  afterAddressRewrite(card: JsonObject): JsonObject;
  /** The interface as a reader of its published card finds it, so that catalog and routing agree. */
  asPublished(service: Service, iface: Interface): Interface;

  /** The card to publish, if the interface can have one. */
  writeCard(service: Service, iface: Interface): JsonObject | undefined;
  /** The members of its item under an AI Card's `protocols`, besides `type`. */
  writeAiCardItem(iface: Interface, card: JsonObject): JsonObject;
  signatures: CardSignatures | undefined;
}

/** For a protocol whose endpoint Waypost can proxy. */
export interface EndpointCards extends ProtocolCards {
  /** The card that stands in for an interface that is not read live. */
  declaredCard(declaration: ServiceDeclaration): JsonObject;
  /** The transports that can be published behind the proxy or a `publicUrl`. */
  proxiedTransports: readonly string[];
  /** The transport to put at the public URL, where an interface has several. */
  preferredTransport: string | undefined;
  /** Whether further bindings may lie at paths below the main endpoint. */
  hasSubpaths: boolean;
}

/** For a protocol whose declared URL is a document, which Waypost publishes a copy of. */
export interface DocumentCards extends ProtocolCards {
  place(iface: Interface, declared: DeclaredInterface): Placement;
  /** The `upstream` that `place` gives, for less work. */
  upstreamOf(declared: InterfaceDeclaration): string | undefined;
  /** The text that is served for the card. */
  cardText(card: JsonObject): string;
}
