import { Inject, Injectable } from '@nestjs/common';
import type { CountCall } from '@waypost/queues';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { rateKey } from '../http/caller-address';
import { FairShare } from '../http/fair-share';
import { tryLater } from '../http/http-error';
import type { HttpError } from '../http/http-error';
import { whenClosed } from '../http/when-closed';
import { COUNT_CALL } from '../injection-tokens';
import { StoreMirror } from '../store-mirror';
import { CallerAddresses } from './caller-addresses';
import { EventLoopLimiter } from './event-loop-limiter';
import { RecentTokens } from './recent-tokens';

/** Each keeps a body and an answer in memory, so this bounds what a flood can take. */
const IN_FLIGHT = { shared: 256, reserved: 16 };
/** About a second's work. Queued requests have not had their bodies read. */
const QUEUED = { shared: 2048, reserved: 16 };
const BAD_TOKENS_PER_SECOND = 200;

/** Protects the costly routes and the store: from one caller, and from all callers together. */
@Injectable()
export class Throttle {
  private readonly limiter = new EventLoopLimiter();
  private readonly recentTokens = new RecentTokens();
  private readonly queued = new FairShare(QUEUED);
  private readonly inFlight = new FairShare(IN_FLIGHT);
  private readonly releases = new WeakMap<FastifyReply, () => void>();

  constructor(
    @Inject(COUNT_CALL) private readonly countCall: CountCall,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(CallerAddresses) private readonly addresses: CallerAddresses,
  ) {}

  /** Searches and other reads have an allowance each, so that browsing does not use up routing. */
  countAnonymous(request: FastifyRequest, kind: 'search' | 'read' = 'search'): Promise<void> {
    const max = this.mirror.settings.limits.anonymousRequestsPerSecond;
    const message = `More than limits.anonymousRequestsPerSecond, ${max} a second. Callers with a token have no such limit.`;
    return this.count(request, kind, max, message);
  }

  /** Counted after the failure, so that a valid token from the same address is never refused. */
  countBadToken(request: FastifyRequest): Promise<void> {
    const message = `More than ${BAD_TOKENS_PER_SECOND} invalid tokens a second came from your address; check the token`;
    return this.count(request, 'bad-token', BAD_TOKENS_PER_SECOND, message);
  }

  /** Requests that will be refused are queued too, since a flood of them is as much work. */
  async waitInQueue(request: FastifyRequest): Promise<void> {
    // The caller has not been identified yet, and a made-up token must not get its own part of the queue.
    const caller = this.recentTokens.callerOf(request.headers) ?? this.addresses.keyOf(request);
    const release = this.queued.take(caller);
    if (!release) throw overloaded();
    await this.limiter.pass();
    release();
  }

  /** Later requests with this token are queued under their caller's id, and not under their address. */
  recognize({ headers, caller }: FastifyRequest): void {
    if (caller?.id) this.recentTokens.add(headers, caller.id);
  }

  /** Refuses before the body is read, when no slot is free for this caller. */
  requireRoom(request: FastifyRequest): void {
    if (!this.inFlight.hasRoom(this.addresses.keyOf(request))) throw overloaded();
  }

  /** Takes a slot until the answer has been sent, or the caller has left. */
  takeSlot(reply: FastifyReply): void {
    const release = this.inFlight.take(this.addresses.keyOf(reply.request));
    if (!release) throw overloaded();
    this.releases.set(reply, release);
    whenClosed(reply.raw, release);
  }

  /** For a request that another limit bounds from here on. */
  releaseSlot(reply: FastifyReply): void {
    this.releases.get(reply)?.();
  }

  private async count(
    request: FastifyRequest,
    kind: string,
    perSecond: number,
    message: string,
  ): Promise<void> {
    const key = `${kind}:${rateKey(this.addresses.of(request))}`;
    const { allowed, retryAfterMs } = await this.countCall(key, perSecond);
    if (!allowed) throw tryLater(429, 'rate-limited', message, retryAfterMs);
  }
}

function overloaded(): HttpError {
  const message = `Too many searches are under way (the limit is ${IN_FLIGHT.shared}); try again shortly`;
  return tryLater(503, 'overloaded', message);
}
