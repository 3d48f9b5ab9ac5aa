import { randomUUID } from 'node:crypto';
import { MatcherUnavailableError } from '@waypost/model';
import type { JobQueue } from '../job-queue';
import type { RedisConnections } from '../redis-connections';
import { HEARTBEAT_MS, heartbeatChannel } from './protocol';
import type { MatchReply, MatchRequest } from './protocol';

/** Heartbeats are counted rather than timed, so a pause of our own is not blamed on a matcher. */
const MAX_MISSED_HEARTBEATS = 6;
/** How many heartbeats a request waits for a first matcher to be heard. */
const GRACE_HEARTBEATS = 3;
const MAX_PENDING = 1000;
const DEADLINES_MS = { route: 10_000, search: 10_000, rehearse: 60_000, groupNeeds: 30_000 };

interface Pending {
  request: MatchRequest;
  sent: boolean;
  heartbeatsWaited: number;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** A gateway's side of the match queue. It queues nothing while no matcher is there to take it. */
export class MatchClient {
  private readonly replyTo = `waypost:answers:${randomUUID()}`;
  private readonly pending = new Map<number, Pending>();
  /** By the id of each running matcher. Empty when none is running. */
  private readonly missedHeartbeats = new Map<string, number>();
  private readonly timer = setInterval(() => this.checkPending(), HEARTBEAT_MS).unref();
  private lastId = 0;

  constructor(private readonly requests: JobQueue<MatchRequest>) {}

  async listen({ subscriber, channelPrefix }: RedisConnections): Promise<void> {
    const heartbeats = heartbeatChannel(channelPrefix);
    subscriber.on('message', (channel: string, message: string) => {
      if (channel === this.replyTo) this.onReply(JSON.parse(message) as MatchReply);
      else if (channel === heartbeats) this.onHeartbeat(message);
    });
    await subscriber.subscribe(this.replyTo, heartbeats);
  }

  ask(method: MatchRequest['method'], args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.pending.size >= MAX_PENDING)
        throw new MatcherUnavailableError('The matchers are overloaded; try again shortly');
      const expiresAt = Date.now() + DEADLINES_MS[method];
      const request = { id: ++this.lastId, replyTo: this.replyTo, expiresAt, method, args };
      const pending = { request, sent: false, heartbeatsWaited: 0, resolve, reject };
      this.pending.set(request.id, pending);
      if (this.missedHeartbeats.size > 0) this.send(pending);
    });
  }

  close(): void {
    clearInterval(this.timer);
    for (const pending of this.pending.values()) this.fail(pending, 'The queues are closed');
  }

  private send(pending: Pending): void {
    pending.sent = true;
    this.requests
      .add([pending.request])
      .catch((cause: unknown) => this.fail(pending, 'The match queue cannot be reached', cause));
  }

  private onHeartbeat(matcherId: string): void {
    this.missedHeartbeats.set(matcherId, 0);
    for (const pending of this.pending.values()) if (!pending.sent) this.send(pending);
  }

  private onReply(reply: MatchReply): void {
    const pending = this.pending.get(reply.id);
    this.pending.delete(reply.id);
    if (!('error' in reply)) return pending?.resolve(reply.result);
    const { name, message } = reply.error;
    const isUnavailable = name === 'MatcherUnavailableError';
    pending?.reject(
      isUnavailable
        ? new MatcherUnavailableError(message)
        : Object.assign(new Error(message), { name }),
    );
  }

  private checkPending(): void {
    const lostMatcher = this.forgetSilentMatchers();
    for (const pending of this.pending.values()) {
      // The lost matcher may have had this request, so it is sent again at the next heartbeat.
      // Asking twice does no harm.
      if (lostMatcher) pending.sent = false;
      if (++pending.heartbeatsWaited >= GRACE_HEARTBEATS && this.missedHeartbeats.size === 0) {
        this.fail(pending, 'No matcher is running');
      } else if (Date.now() > pending.request.expiresAt) {
        this.fail(pending, 'No matcher answered in time');
      }
    }
  }

  private forgetSilentMatchers(): boolean {
    const known = this.missedHeartbeats.size;
    for (const [matcherId, missed] of this.missedHeartbeats) {
      if (missed + 1 >= MAX_MISSED_HEARTBEATS) this.missedHeartbeats.delete(matcherId);
      else this.missedHeartbeats.set(matcherId, missed + 1);
    }
    return this.missedHeartbeats.size < known;
  }

  private fail(pending: Pending, reason: string, cause?: unknown): void {
    this.pending.delete(pending.request.id);
    pending.reject(new MatcherUnavailableError(reason, { cause }));
  }
}
