/** Why a request got no HTTP answer. These are stable: they are stored, and shown as problem codes. */
export type NetworkFailureCode =
  | 'aborted'
  | 'address-refused'
  | 'bad-encoding'
  | 'bad-response'
  | 'bad-url'
  | 'connection-reset'
  | 'dns-failed'
  | 'insecure-redirect'
  | 'proxy-failed'
  | 'timeout'
  | 'tls-failed'
  | 'too-large'
  | 'too-many-redirects'
  | 'unreachable';

export interface NetworkFailure {
  code: NetworkFailureCode;
  message: string;
}

/** A failure where the interface leaves no way but to throw: `fetch` and the dispatcher. */
export class OutboundError extends Error {
  override readonly name = 'OutboundError';
  readonly code: NetworkFailureCode;

  constructor(code: NetworkFailureCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const KINDS: [RegExp, NetworkFailureCode, string][] = [
  [/^(?:ENOTFOUND|ENODATA|EAI_)/, 'dns-failed', 'The host name does not resolve'],
  [/^ECONNREFUSED$/, 'unreachable', 'The server is down: it refused the connection'],
  [/^E(?:HOST|NET)(?:UNREACH|DOWN)$|^EADDRNOTAVAIL$/, 'unreachable', 'The host is unreachable'],
  [/TIMEOUT|TIMEDOUT|^TimeoutError$/, 'timeout', 'The server did not answer in time'],
  [
    /^(?:ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/,
    'connection-reset',
    'The connection ended before the answer was whole',
  ],
  [
    /CERT|_SSL_|_TLS_|^UNABLE_TO_|^EPROTO$/,
    'tls-failed',
    'No secure connection could be made; NODE_EXTRA_CA_CERTS adds a private authority',
  ],
  [/ABORT|^AbortError$|^UND_ERR_(?:DESTROYED|CLOSED)$/, 'aborted', 'The request was cancelled'],
  [/^(?:UND_ERR_INVALID_ARG|ERR_INVALID_URL)$/, 'bad-url', 'The request cannot be sent as given'],
];

/** Names what went wrong on the network, looking through the errors that libraries wrap it in. */
export function failureOf(error: unknown): NetworkFailure {
  return (
    networkFailureOf(error) ?? {
      code: 'bad-response',
      message: `The answer is not valid HTTP: ${messageOf(error)}`,
    }
  );
}

/** As `failureOf`, but nothing for an error that has another cause than the network. */
export function networkFailureOf(error: unknown): NetworkFailure | undefined {
  if (error instanceof OutboundError) return { code: error.code, message: error.message };
  if (typeof error !== 'object' || error === null) return undefined;
  const { code, name, cause } = error as { code?: unknown; name?: unknown; cause?: unknown };
  const label = String(typeof code === 'string' ? code : name);
  const kind = KINDS.find(([pattern]) => pattern.test(label));
  return kind ? { code: kind[1], message: `${kind[2]} (${label})` } : networkFailureOf(cause);
}

/** It may quote a server, so it is cut short and cleared of characters that PostgreSQL refuses. */
export function messageOf(error: unknown): string {
  const message = String((error as { message?: unknown } | undefined)?.message ?? error);
  return message.slice(0, 300).toWellFormed().replaceAll('\0', '');
}
