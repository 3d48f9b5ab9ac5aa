import { durationMs } from '@waypost/model';
import type { Limits } from '@waypost/model';
import { describeMcpServer, McpError } from '@waypost/connectors';
import type { GuardedClient } from '@waypost/outbound';
import { hold } from './load-http';
import type { Loaded, Want } from './want';

export interface LiveLoad {
  client: GuardedClient;
  limits: Limits;
  version: string;
  /** Waits for the host's next slot. The first request has its slot already. */
  pace: () => Promise<void>;
  signal?: AbortSignal;
}

/** A server that answers each of endless pages just in time must not keep a worker for hours. */
const TIMEOUTS_IN_ALL = 20;

/** A live server's lists as a document, so that they are cached and compared like any other. */
export async function loadLive({ url, transport }: Want, load: LiveLoad): Promise<Loaded> {
  const { client, limits, version, signal } = load;
  const timeoutMs = durationMs(limits.documentTimeout);
  const deadline = Date.now() + TIMEOUTS_IN_ALL * timeoutMs;
  let requests = 0;
  const pace = async (): Promise<void> => {
    if (requests++ > 0) await load.pace();
  };
  try {
    const options = { fetch: client.fetch, transport, version, timeoutMs, pace, signal };
    const room = { bytes: limits.documentBytes, deadline };
    const body = Buffer.from(JSON.stringify(await describeMcpServer(url, options, room)));
    return { status: 200, body, held: hold(body, url) };
  } catch (error) {
    if (error instanceof McpError) return { miss: error.miss, status: error.miss.status };
    throw error;
  }
}
