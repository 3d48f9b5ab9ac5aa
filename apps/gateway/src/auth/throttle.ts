import type { ServerResponse } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Backends } from '../core/backends';
import { Directory } from '../core/directory';
import { rateKey } from '../http/caller-address';
import { tryLater } from '../http/refusal';
import type { Refusal } from '../http/refusal';
import { CallerAddresses } from './caller-addresses';
import { Turnstile } from './turnstile';

/** Each holds a body and an answer in memory, so this bounds what a flood can take. */
const MOST_UNDER_WAY = 256;
/** About a second's work. Those in line have not had their bodies read. */
const MOST_IN_LINE = 2048;

/** Protects the costly routes: from one anonymous caller, and from all callers together. */
@Injectable()
export class Throttle {
  private readonly turnstile = new Turnstile();
  private underWay = 0;

  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(CallerAddresses) private readonly addresses: CallerAddresses,
  ) {}

  async countAnonymous(request: FastifyRequest): Promise<void> {
    const address = this.addresses.of(request);
    const most = this.directory.settings.limits.anonymousRequestsPerSecond;
    const { allowed, retryAfterMs } = await this.backends.queues.countCall(rateKey(address), most);
    if (allowed) return;
    const message = `More than limits.anonymousRequestsPerSecond, ${most} a second. Callers with a token have no such limit.`;
    throw tryLater(429, 'rate-limited', message, retryAfterMs);
  }

  /** Refusals take their turn too, since a flood of them is as much work. */
  async waitTurn(): Promise<void> {
    if (this.turnstile.waiting >= MOST_IN_LINE) throw overloaded();
    await this.turnstile.pass();
    if (this.underWay >= MOST_UNDER_WAY) throw overloaded();
  }

  /** Holds a place until the answer has been sent, or the caller has left. */
  takeSlot(response: ServerResponse): void {
    if (this.underWay >= MOST_UNDER_WAY) throw overloaded();
    if (response.closed) return;
    this.underWay++;
    response.once('close', () => this.underWay--);
  }
}

function overloaded(): Refusal {
  return tryLater(503, 'overloaded', 'Too many searches are under way; try again shortly');
}
