import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { excessOfRoute, excessOfSearch } from '@waypost/model';
import type {
  Caller,
  Decision,
  Excess,
  RouteRequest,
  SearchRequest,
  SearchResult,
} from '@waypost/model';
import { Histogram, Loop } from '@waypost/runtime';
import { Backends } from '../platform/backends';
import { Directory } from '../platform/directory';
import { LATENCY_BUCKETS_SECONDS } from '../platform/http/observe-requests';
import { invalidInput, Refusal } from '../platform/http/refusal';
import { DecisionKeeper } from './decision-keeper';
import { latencyStat } from './latency';

const FLUSH_STATS_EVERY_MS = 10_000;

/** The one way from every door to the matcher. */
@Injectable()
export class Routing implements OnModuleInit, OnModuleDestroy {
  private readonly durations: Histogram<'outcome'>;
  private readonly flushing: Loop;

  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(Directory) private readonly directory: Directory,
    @Inject(DecisionKeeper) private readonly keeper: DecisionKeeper,
  ) {
    this.durations = new Histogram({
      name: 'waypost_route_duration_seconds',
      help: 'Time to decide a routing request',
      labelNames: ['outcome'],
      buckets: LATENCY_BUCKETS_SECONDS,
      registers: [backends.metrics],
    });
    this.flushing = new Loop(() => backends.store.stats.flush(), {
      everyMs: FLUSH_STATS_EVERY_MS,
      onError: (err) => backends.logger.debug({ err }, 'Routing figures were not saved'),
    });
  }

  onModuleInit(): void {
    this.flushing.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.flushing.stop();
  }

  async route(request: RouteRequest, caller: Caller): Promise<Decision> {
    this.checkRoute(request);
    const started = performance.now();
    const decision = await this.backends.matcher.route(request, caller);
    const ms = performance.now() - started;

    this.durations.observe({ outcome: decision.outcome }, ms / 1000);
    this.backends.store.stats.record(latencyStat(ms), ms);
    if (caller.role !== 'anonymous')
      this.keeper.keep({ at: new Date(), caller, request, decision });
    return decision;
  }

  async search(request: SearchRequest, caller: Caller): Promise<SearchResult> {
    this.checkLength(request.text ?? '');
    refuseAny(excessOfSearch(request));
    return this.backends.matcher.search(request, caller);
  }

  checkRoute(request: RouteRequest): void {
    this.checkLength(request.need);
    refuseAny(excessOfRoute(request));
  }

  checkLength(need: string): void {
    const most = this.directory.settings.limits.needCharacters;
    // A character outside the basic plane takes two units of `length`.
    if (need.length <= most || (need.length <= 2 * most && Array.from(need).length <= most)) return;
    throw new Refusal(
      400,
      'need-too-long',
      `The text is longer than limits.needCharacters, ${most} characters`,
    );
  }
}

function refuseAny(excess: Excess[]): void {
  if (excess.length > 0) throw invalidInput(excess);
}
