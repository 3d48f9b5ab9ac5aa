import { DAY_MS, SECOND_MS } from '@waypost/model';
import type { Problem } from '@waypost/model';
import type { ResponseHeaders } from './exchange';

/** Why an address gave nothing to read. */
export interface FetchFailure {
  /** A failure's code, one of `missOfStatus`, or the cause that a reader names. */
  code: string;
  message: string;
  status?: number;
  retryAfterMs?: number;
  /** The WWW-Authenticate header. */
  challenge?: string;
}

export function missOfStatus(status: number, headers: ResponseHeaders): FetchFailure {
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

function describeStatus(status: number, headers: ResponseHeaders): [string, string] {
  if (headers['cf-mitigated'] === 'challenge' || headers['x-amzn-waf-action']) {
    return ['bot-challenge', 'A bot challenge stands in the way; exempt this address from it'];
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

const HOST_TROUBLE = new Set([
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

/** Whether other paths on the same host would fare no better just now. */
export function isHostTrouble({ code, status }: FetchFailure): boolean {
  return HOST_TROUBLE.has(code) || (code === 'server-error' && status !== 500 && status !== 501);
}

export function problemOf(
  { code, message }: Pick<FetchFailure, 'code' | 'message'>,
  url: string,
  severity: Problem['severity'] = 'error',
): Problem {
  return { severity, code, path: '', message, url };
}
