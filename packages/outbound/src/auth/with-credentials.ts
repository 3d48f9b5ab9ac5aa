import { unresolvedSecret } from '@waypost/model';
import type { NamedBy, ReadWith } from '@waypost/model';
import type { GuardedClient } from '../client';
import type { FetchFailure } from '../fetch-failure';
import type { OutboundClients } from '../outbound';
import { accessToken } from './access-token';
import type { RefusedToken } from './access-token';
import { Redactor } from './redactor';

/** A declared address, with the credentials for reading it. */
export interface Access {
  outbound: OutboundClients;
  namedBy: NamedBy;
  namedUrl: string;
  readWith?: ReadWith;
  /** The service's other addresses, for which it may ask for a token. */
  publicUrls?: string[];
  /** Learns each credential that is sent, for a caller that reports more than the failure. */
  redactor?: Redactor;
}

/**
 * Runs `read` with a client that carries the credentials, and once more if its token is refused. A
 * server may repeat a credential in its error, so the failure comes without them.
 */
export async function withCredentials<T extends { failure?: FetchFailure }>(
  access: Access,
  read: (client: GuardedClient) => Promise<T>,
): Promise<T | { failure: FetchFailure }> {
  const { redactor = new Redactor(), readWith: { headers = {}, oauth } = {} } = access;
  const unresolved = unresolvedSecret({ headers, oauth });
  if (unresolved)
    return { failure: { code: 'secret-unresolved', message: `It was not asked: ${unresolved}` } };
  for (const value of [...Object.values(headers), oauth?.clientSecret ?? '']) redactor.add(value);
  const result = await readWithToken(access, redactor, read);
  return result.failure ? { ...result, failure: redactor.report(result.failure) } : result;
}

async function readWithToken<T extends { failure?: FetchFailure }>(
  { outbound, namedBy, namedUrl: url, publicUrls, readWith: { headers, oauth } = {} }: Access,
  redactor: Redactor,
  read: (client: GuardedClient) => Promise<T>,
): Promise<T | { failure: FetchFailure }> {
  if (!oauth) return read(outbound.clientFor({ namedBy, url, headers }));
  for (let refused: RefusedToken | undefined; ;) {
    const token = await accessToken(
      outbound,
      { oauth, namedBy, service: { url, namedBy, publicUrls } },
      refused,
    );
    if ('failure' in token) return token;
    redactor.add(token.value);
    const authorization = `Bearer ${token.value}`;
    const result = await read(
      outbound.clientFor({ namedBy, url, headers: { ...headers, authorization } }),
    );
    if (result.failure?.status !== 401 || refused !== undefined) return result;
    refused = { value: token.value, challenge: result.failure.challenge };
  }
}
