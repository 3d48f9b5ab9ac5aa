import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { maySee } from '@waypost/catalog';
import type { Caller, Feedback, Lesson, ServiceRecord } from '@waypost/model';
import { LessonsRepository, ServicesRepository } from '@waypost/store';
import type { LessonDraft, LessonOutcome } from '@waypost/store';
import { found, HttpError, invalidInput, notFound } from '../platform/http/http-error';
import { DecisionRecorder } from './decision-recorder';
import { LessonEvidenceReader } from './lesson-evidence';
import { Routing } from './routing';
import { ServiceLookup } from './service-lookup';

/** Another gateway may have answered the route, and not yet saved its decision. */
const DECISION_WAITS_MS = [150, 350];
const DRAFTS_AT_ONCE = 8;
const CAPABILITIES_SUGGESTED = 10;

export interface Taught {
  lesson: Lesson;
  /** False when the caller had said the same before. */
  isNew: boolean;
}

export interface TeachOptions {
  /** Makes proposals, whatever the caller's rights. */
  propose?: boolean;
}

/** What the items of one request share. */
interface Batch extends TeachOptions {
  caller: Caller;
  services: Map<string, Promise<ServiceRecord | undefined>>;
  decisionWaitsMs: number[];
}

/** Turns feedback into lessons, and confirms them. */
@Injectable()
export class Teacher {
  constructor(
    @Inject(LessonsRepository) private readonly lessons: LessonsRepository,
    @Inject(ServicesRepository) private readonly services: ServicesRepository,
    @Inject(LessonEvidenceReader) private readonly evidence: LessonEvidenceReader,
    @Inject(DecisionRecorder) private readonly decisions: DecisionRecorder,
    @Inject(ServiceLookup) private readonly lookup: ServiceLookup,
    @Inject(Routing) private readonly routing: Routing,
  ) {}

  async teach(caller: Caller, feedback: Feedback, options?: TeachOptions): Promise<Taught> {
    const [result] = await this.teachAll(caller, [feedback], options);
    if (result instanceof HttpError) throw result;
    return result!;
  }

  /** For each item, its lesson or why it was refused. The lessons are stored in one transaction. */
  async teachAll(
    caller: Caller,
    items: Feedback[],
    { propose }: TeachOptions = {},
  ): Promise<(Taught | HttpError)[]> {
    const decisionWaitsMs = items.length === 1 ? DECISION_WAITS_MS : [];
    const batch: Batch = { caller, propose, decisionWaitsMs, services: new Map() };
    const drafts: (LessonDraft | HttpError)[] = [];
    for (let at = 0; at < items.length; at += DRAFTS_AT_ONCE) {
      const some = items.slice(at, at + DRAFTS_AT_ONCE);
      drafts.push(...(await Promise.all(some.map((one) => this.draft(batch, one).catch(fault)))));
    }
    const good = drafts.filter((draft): draft is LessonDraft => !(draft instanceof HttpError));
    const outcomes = good.length > 0 ? await this.lessons.teach(caller, good) : [];
    return drafts.map((draft) =>
      draft instanceof HttpError ? draft : resultOf(outcomes.shift()!, 'service'),
    );
  }

  async confirm(caller: Caller, id: string): Promise<Lesson> {
    const lesson = found(await this.lessons.get(caller, id), 'lesson');
    if (lesson.state === 'active') return lesson;
    const service =
      lesson.service === undefined
        ? undefined
        : found(await this.services.get(caller, lesson.service), 'service');
    const evidence = await this.evidence.read(caller, lesson.need, service);
    const result = resultOf(await this.lessons.confirm(caller, id, evidence), 'lesson');
    if (result instanceof HttpError) throw result;
    return result.lesson;
  }

  /** The service that a caller means, if the caller may see it. */
  async findService(caller: Caller, reference: string): Promise<ServiceRecord | undefined> {
    const service = await this.lookup.find(reference, caller);
    return service && maySee(caller, service) ? service : undefined;
  }

  private async draft(batch: Batch, feedback: Feedback): Promise<LessonDraft> {
    const { caller, propose } = batch;
    const need = feedback.need ?? (await this.needOf(batch, feedback.decision!));
    this.routing.checkLength(need);
    const service =
      feedback.service === undefined ? undefined : await this.serviceOf(batch, feedback.service);
    return {
      need,
      serviceId: service?.id,
      serviceOwner: service?.owner,
      capability: service && capabilityOf(service, feedback.capability),
      propose,
      ...(!propose && (await this.evidence.read(caller, need, service))),
    };
  }

  private async serviceOf({ caller, services }: Batch, reference: string): Promise<ServiceRecord> {
    if (!services.has(reference)) services.set(reference, this.findService(caller, reference));
    return found(await services.get(reference), 'service');
  }

  private async needOf({ caller, decisionWaitsMs }: Batch, id: string): Promise<string> {
    let decision = await this.decisions.get(caller, id);
    for (const ms of decisionWaitsMs)
      decision ??= await sleep(ms).then(() => this.decisions.get(caller, id));
    return found(decision, 'decision').request.need;
  }
}

/** The name of the capability that is meant by a name or an id. */
function capabilityOf(service: ServiceRecord, typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const all = service.interfaces.flatMap(({ capabilities }) => capabilities);
  const meant = all.find(({ name }) => name === typed) ?? all.find(({ id }) => id === typed);
  if (meant) return meant.name;
  const names = [...new Set(all.map(({ name }) => name))];
  const shown = names.slice(0, CAPABILITIES_SUGGESTED).join(', ');
  const more = names.length - CAPABILITIES_SUGGESTED;
  const advice =
    names.length === 0
      ? 'It lists none, so leave the capability out'
      : `It has: ${shown}${more > 0 ? `, and ${more} more` : ''}`;
  const message = `The service has no such capability. ${advice}`;
  throw invalidInput([{ path: '/capability', message }]);
}

/** A fault of one item. Anything else fails the whole request. */
function fault(error: unknown): HttpError {
  if (error instanceof HttpError && [400, 404].includes(error.status)) return error;
  throw error;
}

function resultOf(outcome: LessonOutcome, sought: string): Taught | HttpError {
  if (outcome.kind === 'not-found') return notFound(sought);
  if (outcome.kind === 'stored') return { lesson: outcome.lesson, isNew: outcome.isNew };
  return new HttpError(outcome.code === 'over-limit' ? 400 : 403, outcome.code, outcome.message);
}
