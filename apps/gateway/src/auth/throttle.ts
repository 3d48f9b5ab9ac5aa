import type { ServerResponse } from 'node:http';
import type { BlockList } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Directory } from '../core/directory';
import { addressList, callerAddress, rateKey } from '../http/caller-address';
import { tryLater } from '../http/refusal';

/** Each holds a body and an answer in memory, so this bounds what a flood can take. */
const MOST_UNDER_WAY = 256;

/** Protects the costly routes: from one anonymous caller, and from all callers together. */
@Injectable()
export class Throttle {
  private trustedProxies!: BlockList;
  private limiter!: RateLimiterMemory;
  private underWay = 0;

  constructor(@Inject(Directory) private readonly directory: Directory) {
    this.followSettings();
    directory.onChange(({ settings }) => {
      if (settings) this.followSettings();
    });
  }

  async countAnonymous({ socket, headers }: FastifyRequest): Promise<void> {
    const address = callerAddress(
      socket.remoteAddress ?? '',
      String(headers['x-forwarded-for'] ?? ''),
      this.trustedProxies,
    );
    await this.limiter.consume(rateKey(address)).catch(() => {
      const most = this.directory.settings.limits.anonymousRequestsPerSecond;
      throw tryLater(
        429,
        'rate-limited',
        `More than limits.anonymousRequestsPerSecond, ${most} a second. Callers with a token have no such limit.`,
      );
    });
  }

  /** Holds a place until the answer has been sent, or the caller has left. */
  takeSlot(response: ServerResponse): void {
    if (this.underWay >= MOST_UNDER_WAY)
      throw tryLater(503, 'overloaded', 'Too many searches are under way; try again shortly');
    if (response.closed) return;
    this.underWay++;
    response.once('close', () => this.underWay--);
  }

  private followSettings(): void {
    const { trustedProxies, limits } = this.directory.settings;
    this.trustedProxies = addressList(trustedProxies);
    this.limiter = new RateLimiterMemory({
      points: limits.anonymousRequestsPerSecond,
      duration: 1,
    });
  }
}
