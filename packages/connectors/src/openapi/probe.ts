import { failureOfStatus } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import type { Endpoint, RequestOptions } from '../connector';

const NOT_IMPLEMENTED = 501;

/**
 * No operation is known to be free of cost, so none is called. An API need not serve anything at its
 * base URL, nor answer HEAD, so only a server's error counts against it.
 */
export async function probeApi(
  { endpoint }: Endpoint,
  { fetch, signal }: RequestOptions,
): Promise<FetchFailure | undefined> {
  const { status, headers, body } = await fetch(endpoint, { method: 'HEAD', signal });
  await body?.cancel();
  const isFailing = status === 401 || (status >= 500 && status !== NOT_IMPLEMENTED);
  return isFailing ? failureOfStatus(status, Object.fromEntries(headers)) : undefined;
}
