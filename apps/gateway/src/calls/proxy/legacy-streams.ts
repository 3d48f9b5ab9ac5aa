import type { ServerResponse } from 'node:http';
import { whenClosed } from '../../platform/http/when-closed';
import type { PendingCalls } from './pending-calls';

const MAX_PENDING = 1000;

export interface LegacyStream {
  response: ServerResponse;
  pending: PendingCalls;
}

/**
 * The HTTP+SSE streams that this gateway carries, by service and message path. On that transport a
 * POST gets 202, and its answer comes on the stream.
 */
export class LegacyStreams {
  private readonly streams = new Map<string, LegacyStream>();

  add(service: string, path: string, stream: LegacyStream): void {
    const key = `${service} ${path}`;
    // A server may give all its callers one address.
    if (this.streams.has(key)) return;
    this.streams.set(key, stream);
    whenClosed(stream.response, () => this.streams.delete(key));
  }

  /** Nothing when another gateway carries it, or too many of its calls are unanswered. */
  get(service: string, path: string | undefined): LegacyStream | undefined {
    const stream = path === undefined ? undefined : this.streams.get(`${service} ${path}`);
    return stream && stream.pending.size < MAX_PENDING ? stream : undefined;
  }
}
