import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { routeLimitViolations, searchLimitViolations } from '@waypost/model';
import type {
  Caller,
  Candidate,
  Decision,
  LimitViolation,
  Matcher,
  NeedGroups,
  RouteQuestion,
  RouteRequest,
  SearchRequest,
  SearchResult,
} from '@waypost/model';
import { Histogram, Loop, Registry } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { StatsRepository } from '@waypost/store';
import { CallHealth } from '../platform/call-health';
import { HttpError, invalidInput } from '../platform/http/http-error';
import { LATENCY_BUCKETS_SECONDS } from '../platform/http/observe-requests';
import { LOGGER, MATCHER, TRACER } from '../platform/injection-tokens';
import { StoreMirror } from '../platform/store-mirror';
import type { Tracer } from '../platform/tracing/tracer';
import { DecisionRecorder } from './decision-recorder';
import { fairMatcher } from './fair-matcher';
import { Judge } from './judge/judge';
import { latencyStat } from './latency';
import { inRouteSpan } from './route-span';

const FLUSH_STATS_EVERY_MS = 10_000;
/** How many capabilities the judge's shortlist is drawn from. */
const RANKED_FOR_JUDGE = 32;

/** Every door asks the matcher through this class, which checks limits and records decisions. */
@Injectable()
export class Routing implements OnModuleInit, OnModuleDestroy {
  private readonly matcher: Matcher;
  private readonly durations: Histogram<'outcome'>;
  private readonly flushing: Loop;

  constructor(
    @Inject(StatsRepository) private readonly stats: StatsRepository,
    @Inject(MATCHER) matcher: Matcher,
    @Inject(Registry) metrics: Registry,
    @Inject(LOGGER) logger: Logger,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(DecisionRecorder) private readonly recorder: DecisionRecorder,
    @Inject(Judge) private readonly judge: Judge,
    @Inject(CallHealth) private readonly callHealth: CallHealth,
    @Inject(TRACER) private readonly tracer: Tracer | null,
  ) {
    this.matcher = fairMatcher(matcher);
    this.durations = new Histogram({
      name: 'waypost_route_duration_seconds',
      help: 'Time to decide a routing request',
      labelNames: ['outcome'],
      buckets: LATENCY_BUCKETS_SECONDS,
      registers: [metrics],
    });
    this.flushing = new Loop(() => stats.flush(), {
      everyMs: FLUSH_STATS_EVERY_MS,
      onError: (err) => logger.debug({ err }, 'Routing figures were not saved'),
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
    const decision = await inRouteSpan(this.tracer, caller, () => this.decide(request, caller));
    const ms = performance.now() - started;

    this.durations.observe({ outcome: decision.outcome }, ms / 1000);
    this.stats.record(latencyStat(ms), ms);
    if (caller.role !== 'anonymous')
      this.recorder.record({ at: new Date(), caller, request, decision });
    return decision;
  }

  async search(request: SearchRequest, caller: Caller): Promise<SearchResult> {
    this.checkLength(request.text ?? '');
    refuseAny(searchLimitViolations(request));
    return this.matcher.search(request, caller);
  }

  /** Routes each request as things are, and as they would be after some changes. Records nothing. */
  simulate(...args: Parameters<Matcher['rehearse']>): ReturnType<Matcher['rehearse']> {
    return this.matcher.rehearse(...args);
  }

  groupNeeds(needs: string[], caller: Caller): Promise<NeedGroups> {
    return this.matcher.groupNeeds(needs, caller);
  }

  checkRoute(request: RouteRequest): void {
    this.checkLength(request.need);
    refuseAny(routeLimitViolations(request));
  }

  checkLength(need: string): void {
    const max = this.mirror.settings.limits.needCharacters;
    // The limit is in code points, and one code point takes one or two units of `length`.
    if (need.length <= max || (need.length <= 2 * max && Array.from(need).length <= max)) return;
    throw new HttpError(
      400,
      'need-too-long',
      `The text is longer than limits.needCharacters, ${max} characters`,
    );
  }

  private async decide(request: RouteRequest, caller: Caller): Promise<Decision> {
    const question = { ...request, failing: this.callHealth.failingFor(caller) };
    const ranked = await this.matcher.route(question, caller);
    return this.judge.review(ranked, request, caller, () =>
      this.rankCapabilities(question, caller),
    );
  }

  private async rankCapabilities(request: RouteQuestion, caller: Caller): Promise<Candidate[]> {
    const { candidates, near } = await this.matcher.route(
      { ...request, per: 'capability', limit: RANKED_FOR_JUDGE, explain: undefined },
      caller,
    );
    // A fallback that has moved ahead has the failing one's score. The judge must not undo the move.
    const isReplaced = ({ serviceId, protocol, score }: Candidate, at: number): boolean =>
      candidates[at - 1]?.score === score &&
      candidates[at - 1]?.serviceId !== serviceId &&
      (request.failing ?? []).some(
        (one) => one.serviceId === serviceId && one.protocol === protocol,
      );
    return [...candidates.filter((candidate, at) => !isReplaced(candidate, at)), ...near];
  }
}

function refuseAny(violations: LimitViolation[]): void {
  if (violations.length > 0) throw invalidInput(violations);
}
