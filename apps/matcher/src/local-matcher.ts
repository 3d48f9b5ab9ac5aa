import { Inject, Injectable } from '@nestjs/common';
import { embeddingTexts, NeedGrouper, TAUGHT_SCORE } from '@waypost/matching';
import type { Rehearsal } from '@waypost/matching';
import { MatcherUnavailableError, MAX_GROUPED_NEEDS, routeRequestSchema } from '@waypost/model';
import type {
  Caller,
  Decision,
  Matcher,
  NeedGroups,
  RehearsalRequest,
  Rehearsed,
  RouteQuestion,
  SearchRequest,
  SearchResult,
} from '@waypost/model';
import { IndexManager } from './indexing/index-manager';
import { LoadShedder } from './load-shedder';
import { MatcherMetrics } from './metrics';
import type { LoadedModel } from './model/embedder-thread';
import { ModelLoader } from './model/model-loader';

type Index = NonNullable<IndexManager['index']>;

const GROUPING_MS = 15_000;
/** Of a rehearsal's time. The rest is kept for routing what has been embedded. */
const EMBEDDING_SHARE = 0.75;
/** With a model, something always comes closest. Below this score it is chance. */
const NEAREST_CUTOFF = 0.2;

/** Answers from this process's index and model. */
@Injectable()
export class LocalMatcher implements Matcher {
  private readonly shedder = new LoadShedder();

  constructor(
    @Inject(IndexManager) private readonly indexManager: IndexManager,
    @Inject(ModelLoader) private readonly models: ModelLoader,
    @Inject(MatcherMetrics) private readonly metrics: MatcherMetrics,
  ) {}

  route(request: RouteQuestion, caller: Caller): Promise<Decision> {
    return this.answer('route', async (index, model) =>
      index.route(request, { caller, embedding: await model?.embedNeed(request.need) }),
    );
  }

  search(request: SearchRequest, caller: Caller): Promise<SearchResult> {
    return this.answer('search', async (index, model) => {
      const embedding = request.text ? await model?.embedNeed(request.text) : undefined;
      return index.search(request, { caller, embedding });
    });
  }

  rehearse(
    { requests, upsert, remove, baseline = [], withinMs = Infinity }: RehearsalRequest,
    caller: Caller,
  ): Promise<Rehearsed[]> {
    return this.answer('rehearse', async (index, model) => {
      const started = performance.now();
      const spentMs = (): number => performance.now() - started;
      const isLate = (): boolean => spentMs() > withinMs * EMBEDDING_SHARE;
      const tried: Rehearsal['upsert'] = [];
      // One at a time, so that other callers' needs get their turn at the model.
      for (const record of [...baseline, ...upsert]) {
        if (isLate()) return [];
        tried.push({ record, vectors: await model?.embedPassages(embeddingTexts(record)) });
      }
      const rehearsal: Rehearsal = {
        baseline: tried.slice(0, baseline.length),
        upsert: tried.slice(baseline.length),
        remove,
        requests: [],
      };
      for (const request of requests) {
        if (isLate()) break;
        rehearsal.requests.push({ request, embedding: await model?.embedNeed(request.need) });
      }
      return index.rehearse(rehearsal, caller, withinMs - spentMs());
    });
  }

  groupNeeds(needs: string[], caller: Caller): Promise<NeedGroups> {
    return this.answer('groupNeeds', async (index, model) => {
      const deadline = performance.now() + GROUPING_MS;
      const grouper = new NeedGrouper();
      const groups: NeedGroups['groups'] = [];
      let examined = 0;
      // One at a time, so that no thread is held for longer than by one route.
      for (const [at, need] of needs.slice(0, MAX_GROUPED_NEEDS).entries()) {
        if (performance.now() > deadline) break;
        examined++;
        const embedding = await model?.embedNeed(need);
        const request = routeRequestSchema.parse({ need, limit: 1 });
        const { certainty, candidates, near } = await index.route(request, { caller, embedding });
        const best = candidates[0] ?? near[0];
        if (certainty === 'sure' || best?.score === TAUGHT_SCORE) continue;

        const group = (groups[grouper.add(need, embedding?.whole)] ??= { members: [] });
        group.members.push(at);
        if (!best || best.score < NEAREST_CUTOFF) continue;
        const { serviceId, identifier, name, capability } = best;
        group.nearest ??= { serviceId, identifier, name, capability };
      }
      return { groups, examined };
    });
  }

  private async answer<T>(
    operation: string,
    work: (index: Index, model?: LoadedModel) => Promise<T>,
  ): Promise<T> {
    const { index, ranking } = this.indexManager;
    if (!index) throw new MatcherUnavailableError('The matcher is still loading its index');
    const leave = this.shedder.enter();
    if (!leave) {
      this.metrics.shed.inc();
      throw new MatcherUnavailableError('The matcher has too many requests waiting');
    }
    const stopTimer = this.metrics.duration.startTimer({ operation });
    try {
      return await work(index, ranking === 'hybrid' ? this.models.loaded : undefined);
    } catch (cause) {
      // If the index was replaced meanwhile, that caused the failure, and the caller may retry.
      if (this.indexManager.index === index) throw cause;
      throw new MatcherUnavailableError(
        'The matcher has lost its index, and is building it again',
        { cause },
      );
    } finally {
      stopTimer();
      leave();
    }
  }
}
