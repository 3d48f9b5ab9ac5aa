import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { CALL_FAILURES_KEPT_MS, isFailingFor, MAX_FAILING_CALLERS } from '@waypost/catalog';
import { SECOND_MS } from '@waypost/model';
import type { Caller, FailingInterface, CallProtocol, ServiceRecord } from '@waypost/model';
import { Loop } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { CallHealthRepository } from '@waypost/store';
import type { CalledInterface, CallerFailures } from '@waypost/store';
import { callerKeyOf } from './auth/caller-key';
import { LOGGER } from './injection-tokens';

/** Well below the default interval of probes, so that a good call arrives in time to put one off. */
const EXCHANGE_EVERY_MS = 2 * SECOND_MS;
/** In a run of failures, each write takes a batch. */
const MIN_PAUSE_MS = 200;

/** `until` is by `performance.now()`. */
type Failures = CallerFailures & { until: number };

/** Failures by interface, and then by caller. */
class FailureTable {
  readonly interfaces = new Map<string, Map<string, Failures>>();

  add(added: Failures): void {
    const byCaller = this.interfaces.get(keyOf(added)) ?? new Map<string, Failures>();
    this.interfaces.set(keyOf(added), byCaller);
    const known = byCaller.get(added.callerKey);
    // Anonymous callers, of whom there is no end, cannot take the places of those signed in.
    if (!known && byCaller.size >= MAX_FAILING_CALLERS * (added.signedIn ? 2 : 1)) return;
    const earlier = known && known.until > performance.now() ? known : undefined;
    byCaller.set(added.callerKey, {
      ...added,
      failures: added.failures + (earlier?.failures ?? 0),
      unavailable: added.unavailable + (earlier?.unavailable ?? 0),
    });
  }

  all(): Failures[] {
    return [...this.interfaces.values()].flatMap((byCaller) => [...byCaller.values()]);
  }

  dropExpired(): void {
    const now = performance.now();
    for (const [key, byCaller] of this.interfaces) {
      for (const [callerKey, { until }] of byCaller) if (until <= now) byCaller.delete(callerKey);
      if (byCaller.size === 0) this.interfaces.delete(key);
    }
  }
}

/**
 * What calls show of the health of hosted services. The record of calls writes it, and routing reads
 * it, both in memory. Other gateways hear of it through the store.
 */
@Injectable()
export class CallHealth implements OnModuleInit, OnModuleDestroy {
  /** The store's failures, with the unsaved news applied. */
  private known = new FailureTable();
  private unsaved = { failed: new FailureTable(), recovered: new Map<string, CalledInterface>() };
  /** By service: when each of its protocols last answered well. */
  private answered = new Map<string, { service: ServiceRecord; at: Map<string, number> }>();
  private isStale = true;
  private unlisten?: () => Promise<void>;
  private readonly loop: Loop;

  constructor(
    @Inject(CallHealthRepository) private readonly repository: CallHealthRepository,
    @Inject(LOGGER) logger: Logger,
  ) {
    this.loop = new Loop(() => this.exchange(), {
      everyMs: EXCHANGE_EVERY_MS,
      minPauseMs: MIN_PAUSE_MS,
      onError: (err) => logger.debug({ err }, 'The health of calls was not shared'),
    });
  }

  async onModuleInit(): Promise<void> {
    this.unlisten = await this.repository.onReport(() => {
      this.isStale = true;
      this.loop.wake();
    });
    this.loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.unlisten?.(), this.loop.stop()]);
  }

  succeeded(service: ServiceRecord, protocol: CallProtocol): void {
    const at = this.answered.get(service.id)?.at ?? new Map<string, number>();
    this.answered.set(service.id, { service, at: at.set(protocol, performance.now()) });
    const called = { serviceId: service.id, protocol };
    const key = keyOf(called);
    if (!this.known.interfaces.delete(key)) return;
    this.unsaved.failed.interfaces.delete(key);
    this.unsaved.recovered.set(key, called);
    this.loop.wake();
  }

  failed(called: CalledInterface, caller: Caller, { unavailable }: { unavailable: boolean }): void {
    const failure = {
      ...called,
      callerKey: digestOf(caller),
      signedIn: caller.role !== 'anonymous',
      failures: 1,
      unavailable: Number(unavailable),
      until: performance.now() + CALL_FAILURES_KEPT_MS,
    };
    this.answered.delete(called.serviceId);
    this.known.add(failure);
    this.unsaved.failed.add(failure);
    this.loop.wake();
  }

  /** Hidden services too: only the matcher may be given this. */
  failingFor(caller: Caller): FailingInterface[] {
    if (this.known.interfaces.size === 0) return [];
    const callerKey = digestOf(caller);
    return [...this.known.interfaces.values()].flatMap((byCaller) => {
      const [first] = byCaller.values();
      return first && isFailingFor(callerKey, byCaller)
        ? { serviceId: first.serviceId, protocol: first.protocol }
        : [];
    });
  }

  /** At rest it makes no query. News that cannot be saved is dropped, and counts on this gateway alone. */
  private async exchange(): Promise<void> {
    this.known.dropExpired();
    const { failed, recovered } = this.unsaved;
    this.unsaved = { failed: new FailureTable(), recovered: new Map() };
    if (failed.interfaces.size > 0 || recovered.size > 0)
      await this.repository.report([...recovered.values()], failed.all());
    if (this.isStale) await this.reload();
    await this.standInForProbes();
  }

  private async reload(): Promise<void> {
    this.isStale = false;
    const stored = await this.repository.failures().catch((error: unknown) => {
      this.isStale = true;
      throw error;
    });
    const known = new FailureTable();
    for (const { leftMs, ...failures } of stored) {
      if (!this.unsaved.recovered.has(keyOf(failures)))
        known.add({ ...failures, until: performance.now() + leftMs });
    }
    for (const failures of this.unsaved.failed.all()) known.add(failures);
    this.known = known;
  }

  /** One probe covers all of a service's interfaces, so each must have answered. */
  private async standInForProbes(): Promise<void> {
    const now = performance.now();
    const answered = [...this.answered.values()].flatMap(({ service, at }) => {
      const times = service.interfaces.map(({ protocol }) => at.get(protocol));
      return times.length > 0 && times.every((time) => time !== undefined)
        ? { serviceId: service.id, agoMs: now - Math.min(...times) }
        : [];
    });
    this.answered = new Map();
    if (answered.length > 0) await this.repository.standInForProbes(answered);
  }
}

function keyOf({ serviceId, protocol }: CalledInterface): string {
  return `${serviceId} ${protocol}`;
}

function digestOf(caller: Caller): string {
  return createHash('sha256').update(callerKeyOf(caller)).digest('base64url').slice(0, 22);
}
