import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { durationMs, HOUR_MS, MINUTE_MS } from '@waypost/model';
import type { Caller, Candidate, Decision, JudgeSettings, RouteRequest } from '@waypost/model';
import { Counter, Registry, withDeadline } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { CallerQueues } from '../../platform/http/caller-queues';
import { LOGGER } from '../../platform/injection-tokens';
import { StoreMirror } from '../../platform/store-mirror';
import { JudgeError, LanguageModel, tooSlow } from './language-model';
import { choicePrompt, readChoice } from './prompts';
import { certaintyOfChoice, isTaught, shortlistOf, withChoice, withNoChoice } from './verdict';

const PER_CALLER = { running: 4, waiting: 64 };
const IN_ALL = { running: 32, waiting: 256 };
const CACHE = { entries: 10_000, keptMs: HOUR_MS };
const LOG_EVERY_MS = MINUTE_MS;

/** A place in the shortlist, or null for none. */
type Choice = number | null;

/** Puts unsure decisions to the operator's language model. Whatever goes wrong, the decision stands. */
@Injectable()
export class Judge {
  /** In order of arrival. An answer is here from the moment that it is asked for, so it is shared. */
  private readonly answers = new Map<string, { choice: Promise<Choice>; until: number }>();
  private readonly ofCaller = new CallerQueues(PER_CALLER);
  private readonly ofAll = new CallerQueues(IN_ALL);
  private readonly loggedAt = new Map<string, number>();
  private readonly outcomes: Counter<'outcome'>;
  private readonly cacheHits: Counter;

  constructor(
    @Inject(LanguageModel) private readonly model: LanguageModel,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Registry) metrics: Registry,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.outcomes = new Counter({
      name: 'waypost_judge_decisions_total',
      help: 'Unsure decisions that were put to the judge',
      labelNames: ['outcome'],
      registers: [metrics],
    });
    this.cacheHits = new Counter({
      name: 'waypost_judge_cache_hits_total',
      help: 'Decisions that used an earlier or a running question to the judge',
      registers: [metrics],
    });
  }

  /** `rank` gives the capabilities that this caller may be routed to, the best first. */
  async review(
    decision: Decision,
    request: RouteRequest,
    caller: Caller,
    rank: () => Promise<Candidate[]>,
  ): Promise<Decision> {
    const { judge } = this.mirror.settings.routing;
    if (!judge || caller.role === 'anonymous' || decision.certainty !== 'unsure') return decision;
    try {
      const shortlist = shortlistOf(await rank());
      if (shortlist.length === 0) return decision;
      const at = await this.choose(judge, request.need, shortlist, caller);
      const chosen = at === null ? undefined : shortlist[at];
      this.outcomes.inc({ outcome: chosen ? 'chosen' : 'none' });
      if (!chosen)
        return isTaught(shortlist) ? decision : withNoChoice(decision, request.limit, shortlist);
      const isHosted = ({ serviceId }: Candidate): boolean =>
        this.mirror.hosted(serviceId) !== undefined;
      return withChoice(decision, request, chosen, certaintyOfChoice(chosen, shortlist, isHosted));
    } catch (error) {
      this.report(error);
      return decision;
    }
  }

  private choose(
    judge: JudgeSettings,
    need: string,
    shortlist: Candidate[],
    caller: Caller,
  ): Promise<Choice> {
    const prompt = choicePrompt(need, shortlist);
    // By caller, or a quick answer would show that someone else has asked this need.
    const key = createHash('sha256')
      .update(JSON.stringify([callerKeyOf(caller), judge.url, judge.model, prompt.data]))
      .digest('base64url');
    const now = performance.now();
    const known = this.answers.get(key);
    if (known && known.until > now) {
      this.cacheHits.inc();
      return known.choice;
    }

    const timeoutMs = durationMs(judge.timeout);
    const asking = this.inTurn(caller, async () => {
      const leftMs = now + timeoutMs - performance.now();
      if (leftMs <= 0) throw tooSlow();
      return readChoice(await this.model.complete(judge, prompt, leftMs), shortlist.length);
    });
    const choice = withDeadline(asking, timeoutMs, tooSlow);
    choice.catch(() => this.answers.delete(key));
    this.answers.delete(key);
    const [oldest] = this.answers.keys();
    if (oldest && this.answers.size >= CACHE.entries) this.answers.delete(oldest);
    this.answers.set(key, { choice, until: now + CACHE.keptMs });
    return choice;
  }

  private async inTurn<T>(caller: Caller, ask: () => Promise<T>): Promise<T> {
    const leaveOwn = await this.ofCaller.enter(callerKeyOf(caller));
    try {
      const leave = await this.ofAll.enter('');
      return await ask().finally(leave);
    } finally {
      leaveOwn();
    }
  }

  private report(error: unknown): void {
    // Any other error comes from a full queue or from the matcher, and its message is not known to be safe.
    const { code, message } =
      error instanceof JudgeError
        ? error
        : new JudgeError('busy', 'The judge was not asked, since too much was waiting');
    this.outcomes.inc({ outcome: code });
    const now = performance.now();
    if (now - (this.loggedAt.get(code) ?? -Infinity) < LOG_EVERY_MS) return;
    this.loggedAt.set(code, now);
    this.logger.warn(
      { outcome: code },
      `${message}, so unsure answers stand. Check routing.judge.`,
    );
  }
}
