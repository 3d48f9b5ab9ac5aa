import type { CardReading } from '@waypost/cards';
import type {
  Binding,
  HostedProtocol,
  Interface,
  JsonObject,
  Problem,
  Service,
  ServiceDeclaration,
} from '@waypost/model';
import type { Fetch, FetchFailure, GuardedClient } from '@waypost/outbound';

/** How Waypost finds and reads a live service of one protocol. None of it prints or stores. */
export interface ReadingConnector<Protocol extends HostedProtocol = HostedProtocol> {
  /** Looks for such a service at or near a URL. Nothing when there is no sign of one. */
  detect(url: string, reader: DocumentReader): Promise<Detected | undefined>;
  /** This protocol's part of a declaration. Nothing when what was detected cannot be declared. */
  draft(detected: Detected, reader: DocumentReader): Promise<ServiceDeclaration[Protocol]>;
  /** Reads the service at a declared URL. */
  read(url: string, reader: DocumentReader): Promise<LiveReading>;
}

/** The same and more, for a protocol that has an endpoint. */
export interface Connector<
  Protocol extends HostedProtocol = HostedProtocol,
> extends ReadingConnector<Protocol> {
  /**
   * Where to probe without credentials, to learn whether callers need any. Nothing when the
   * service's own description says so already.
   */
  authProbeUrl(iface: Interface, urls: { declared: string; endpoint: string }): string | undefined;
  /** The transports that `probe` speaks. */
  probeTransports: readonly string[];
  /** Sends a request that changes nothing. It gives or throws a failure unless the answer is right. */
  probe(target: Endpoint, options: ProbeRequestOptions): Promise<FetchFailure | undefined>;
  /** Uses one capability. Its arguments and its result are the protocol's own. */
  call(target: Endpoint, call: never, options: RequestOptions): unknown;
}

export type Endpoint = Partial<Binding> & { endpoint: string };

export interface RequestOptions {
  /** From a guarded client. */
  fetch: Fetch;
  /** Waypost's version, which the service may be told. */
  version: string;
  /** How long the service may take over one request. */
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface ProbeRequestOptions extends RequestOptions {
  /** Like `fetch`, it reads no answer past `maxBytes`. */
  client: Pick<GuardedClient, 'stream'>;
  maxBytes: number;
  /** It also sets the deadline. */
  signal: AbortSignal;
}

export type LiveReading =
  | { service: Service; failure?: undefined }
  | { url: string; failure: FetchFailure };

export interface Detected {
  /** The URL to declare. */
  url: string;
  reading: LiveReading;
}

export interface CardLocation {
  url: string;
  /** May turn down a card of another protocol or of another service. */
  accepts(card: CardReading): boolean;
}

/** How a connector gets documents. Its caller provides the limits, rate limiting and tracing. */
export interface DocumentReader {
  /** The first accepted card, or else why there is none. `advice` ends the "not found" message. */
  firstCard(site: URL, locations: CardLocation[], advice: string): Promise<LiveReading>;
  /** Every card at these URLs. */
  allCards(site: URL, urls: string[]): Promise<CardReading[]>;
  /** The service that the lists of a running MCP server describe. */
  mcpLists(endpoint: string): Promise<LiveReading>;
  getJson: (url: string) => Promise<JsonObject | undefined>;
  report(problem: Problem, url: string): void;
}

/** A failure where a connector has to throw. */
export class ConnectorError extends Error {
  override readonly name: string = 'ConnectorError';

  constructor(readonly failure: FetchFailure) {
    super(failure.message);
  }
}

/** Whether a failure only shows that no such service is there, and not that one is broken. */
export function meansAbsent({ code }: FetchFailure): boolean {
  return ['not-found', 'wrong-protocol', 'http-error', 'html', 'other-format', 'empty'].includes(
    code,
  );
}
