import { DAY_MS, SECOND_MS } from '@waypost/model';
import type { Problem } from '@waypost/model';
import type { ResponseHeaders } from './exchange';
import type { NetworkFailureCode } from './network-failure';

type StatusFailureCode =
  | 'bot-challenge'
  | 'http-error'
  | 'needs-auth'
  | 'not-found'
  | 'server-error'
  | 'throttled';

/** An answer came, but its content is not usable. */
type ContentFailureCode =
  | 'empty'
  | 'endless-list'
  | 'html'
  | 'invalid-json'
  | 'mcp-error'
  | 'invalid-document'
  | 'other-format'
  | 'session-lost'
  | 'too-deep'
  | 'wrong-protocol';

/** Waypost did not send the request, or did not use its answer. */
type PolicyFailureCode =
  | 'blocked'
  | 'crawl-limit'
  | 'repeat-limit'
  | 'robots-disallowed'
  | 'robots-limit'
  | 'robots-unavailable'
  | 'secret-unresolved'
  | 'token-failed';

/** These are stable: they are stored, and shown as problem codes. */
export type FetchFailureCode =
  | NetworkFailureCode
  | StatusFailureCode
  | ContentFailureCode
  | PolicyFailureCode;

/** Why an address gave nothing to read. */
export interface FetchFailure {
  code: FetchFailureCode;
  message: string;
  status?: number;
  retryAfterMs?: number;
  /** The WWW-Authenticate header. */
  challenge?: string;
}

export function failureOfStatus(status: number, headers: ResponseHeaders): FetchFailure {
  const [code, cause] = describeStatus(status, headers);
  return {
    code,
    message: `${cause} (HTTP ${status})`,
    status,
    retryAfterMs:
      status === 429 || status >= 500 ? retryAfterMs(headers['retry-after']) : undefined,
    challenge: headers['www-authenticate'],
  };
}

function describeStatus(status: number, headers: ResponseHeaders): [StatusFailureCode, string] {
  if (headers['cf-mitigated'] === 'challenge' || headers['x-amzn-waf-action']) {
    return ['bot-challenge', 'A bot challenge blocked the request; exempt this address from it'];
  }
  if (status === 401) return ['needs-auth', 'It needs credentials, or refused those given'];
  if (status === 403) return ['needs-auth', 'It is forbidden without the right credentials'];
  if (status === 404 || status === 410) return ['not-found', 'There is nothing at this address'];
  if (status === 429) return ['throttled', 'The server asks for fewer requests'];
  if (status >= 500) return ['server-error', 'The server is failing'];
  return ['http-error', 'The server gave no document'];
}

/** Seconds or a date, and never more than a day. */
function retryAfterMs(header: string | undefined): number | undefined {
  if (!header) return undefined;
  const asked = /^\s*\d+\s*$/.test(header)
    ? Number(header) * SECOND_MS
    : Date.parse(header) - Date.now();
  return Number.isNaN(asked) ? undefined : Math.min(Math.max(asked, 0), DAY_MS);
}

const HOST_WIDE_CODES = new Set<FetchFailureCode>([
  'address-refused',
  'connection-reset',
  'dns-failed',
  'proxy-failed',
  'robots-unavailable',
  'throttled',
  'timeout',
  'tls-failed',
  'unreachable',
]);

/** Whether a request for any other path on the same host would fail too, for now. */
export function affectsWholeHost({ code, status }: FetchFailure): boolean {
  return HOST_WIDE_CODES.has(code) || (code === 'server-error' && status !== 500 && status !== 501);
}

export function problemOf(
  { code, message }: Pick<FetchFailure, 'code' | 'message'>,
  url: string,
  severity: Problem['severity'] = 'error',
): Problem {
  return { severity, code, path: '', message, url };
}
