import { ConnectorError, describeMcpServer, withEarlierParts } from '@waypost/connectors';
import { durationMs } from '@waypost/model';
import type { JsonObject, Limits } from '@waypost/model';
import type { GuardedClient } from '@waypost/outbound';
import type { FetchRequest, LoadResult } from './fetch-request';
import { cachedResponseOf } from './load-http';

export interface LiveLoad {
  client: GuardedClient;
  limits: Limits;
  version: string;
  /** Waits for the host's next slot. The first request has its slot already. */
  waitForSlot: () => Promise<void>;
  signal?: AbortSignal;
  /** What the last good reading of this address gave. */
  earlier?: Uint8Array;
}

/** Caps all of a server's lists together, or endless slow pages would keep a worker for hours. */
const TIMEOUTS_IN_ALL = 20;

/** A live server's lists as a document, so that they are cached and compared like any other. */
export async function loadLive(
  { url, transport }: FetchRequest,
  load: LiveLoad,
): Promise<LoadResult> {
  const { client, limits, version, signal, earlier } = load;
  const timeoutMs = durationMs(limits.documentTimeout);
  const deadline = Date.now() + TIMEOUTS_IN_ALL * timeoutMs;
  let requests = 0;
  const beforeRequest = async (): Promise<void> => {
    if (requests++ > 0) await load.waitForSlot();
  };
  try {
    const options = { fetch: client.fetch, transport, version, timeoutMs, beforeRequest, signal };
    const budget = { bytes: limits.documentBytes, deadline };
    const answers = withEarlierParts(await describeMcpServer(url, options, budget), () =>
      earlier?.length ? (JSON.parse(new TextDecoder().decode(earlier)) as JsonObject) : {},
    );
    const body = Buffer.from(JSON.stringify(answers));
    return { status: 200, body, response: cachedResponseOf(body, url) };
  } catch (error) {
    if (error instanceof ConnectorError)
      return { failure: error.failure, status: error.failure.status };
    throw error;
  }
}
