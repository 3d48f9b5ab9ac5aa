import { Inject, Injectable } from '@nestjs/common';
import { mayManage } from '@waypost/catalog';
import { durationMs, MINUTE_MS } from '@waypost/model';
import type { Caller, JudgeSettings, ServiceRecord, Suggestions } from '@waypost/model';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { CallerQueues } from '../../platform/http/caller-queues';
import { forbidden, found, HttpError } from '../../platform/http/http-error';
import { StoreMirror } from '../../platform/store-mirror';
import { Teacher } from '../teacher';
import { JudgeError, LanguageModel } from './language-model';
import { readSuggestions, suggestionPrompt } from './prompts';
import type { SuggestedNeed } from './prompts';

const CAPABILITIES = { perQuestion: 8, inAll: 48 };
const NEEDS_PER_QUESTION = 3 * CAPABILITIES.perQuestion;
/** Writing needs takes far longer than choosing a number. */
const TIMEOUT_FACTOR = 20;
const LONGEST_MS = 2 * MINUTE_MS;
const PER_CALLER = { running: 1, waiting: 4 };

/** Asks the judge what callers of a service would ask for. Nothing takes effect until it is confirmed. */
@Injectable()
export class LessonSuggester {
  private readonly ofCaller = new CallerQueues(PER_CALLER);

  constructor(
    @Inject(LanguageModel) private readonly model: LanguageModel,
    @Inject(Teacher) private readonly teacher: Teacher,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {}

  async suggest(caller: Caller, reference: string): Promise<Suggestions> {
    const service = found(await this.teacher.findService(caller, reference), 'service');
    if (!mayManage(caller, service))
      throw forbidden("Only the service's team or an admin may ask for suggestions");
    const { judge } = this.mirror.settings.routing;
    if (!judge) {
      const message = 'Suggestions need a language model. Set routing.judge in waypost.yaml.';
      throw new HttpError(409, 'no-judge', message);
    }

    const leave = await this.ofCaller.enter(callerKeyOf(caller));
    const { needs, warnings } = await this.ask(judge, service).finally(leave);
    const results = await this.teacher.teachAll(
      caller,
      needs.map((one) => ({ ...one, service: service.id })),
      { propose: true },
    );
    const items = results.flatMap((one) =>
      one instanceof HttpError || !one.isNew ? [] : one.lesson,
    );
    const refusals = results.flatMap((one) => (one instanceof HttpError ? one.message : []));
    return { items, total: items.length, warnings: [...warnings, ...new Set(refusals)] };
  }

  private async ask(
    judge: JudgeSettings,
    service: ServiceRecord,
  ): Promise<{ needs: SuggestedNeed[]; warnings: string[] }> {
    const all = service.interfaces.flatMap(({ capabilities }) => capabilities);
    const count = Math.min(all.length, CAPABILITIES.inAll);
    const warnings =
      count < all.length
        ? [`Only the first ${count} of ${all.length} capabilities were read.`]
        : [];
    const timeoutMs = TIMEOUT_FACTOR * durationMs(judge.timeout);
    const deadline = performance.now() + LONGEST_MS;
    const needs: SuggestedNeed[] = [];
    try {
      for (let at = 0; at < Math.max(1, count); at += CAPABILITIES.perQuestion) {
        const some = all.slice(at, at + CAPABILITIES.perQuestion);
        const leftMs = Math.min(timeoutMs, deadline - performance.now());
        const answer = await this.model.complete(judge, suggestionPrompt(service, some), leftMs);
        needs.push(...readSuggestions(answer, some).slice(0, NEEDS_PER_QUESTION));
      }
    } catch (error) {
      if (!(error instanceof JudgeError)) throw error;
      if (needs.length === 0)
        throw new HttpError(502, 'judge-failed', `${error.message}. Check routing.judge.`);
      warnings.push(`${error.message}, so some capabilities have no suggestions.`);
    }
    return { needs, warnings };
  }
}
