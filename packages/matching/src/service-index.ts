import { localNameParser, maySee } from '@waypost/catalog';
import { sameJson } from '@waypost/model';
import type {
  ActiveLesson,
  Caller,
  Decision,
  Rehearsed,
  RehearsedRequest,
  Requirements,
  RouteQuestion,
  SearchRequest,
  SearchResult,
  ServiceRecord,
} from '@waypost/model';
import { IdentifierIndex } from './indexing/identifier-index';
import { identityOf } from './indexing/identity';
import type { LocalNameReader } from './indexing/identity';
import type { IndexedService } from './indexing/indexed-service';
import { embeddingTexts } from './indexing/passages';
import { withoutBulkyMembers, viewInputsOf, textOf, withoutText } from './indexing/records';
import { TextIndex } from './indexing/text-index';
import type { NeedEmbedding, Vector } from './indexing/vectors';
import { inIdentifierOrder, viewOf } from './indexing/view';
import type { View } from './indexing/view';
import type { LessonSources } from './lessons/lesson-effects';
import { LessonIndex } from './lessons/lesson-index';
import { Ranker } from './ranking/ranker';
import { route } from './routing/route';
import type { RouteOptions } from './routing/route';
import { search } from './search/search';

const MAX_VIEWS = 64;
/** Starts the id of a lesson among the texts to embed. No service's id has a colon. */
const LESSON = 'lesson:';

/** Who asks, and the embedding of what they ask, if there is a model. */
export interface Asking {
  caller: Caller;
  embedding?: NeedEmbedding;
}

/** A service's texts to embed, and later their vectors in the same order. */
export interface Unembedded {
  id: string;
  serial: number;
  texts: string[];
}

export interface TriedRecord {
  record: ServiceRecord;
  vectors?: Vector[];
}

export interface Rehearsal {
  upsert: TriedRecord[];
  remove: string[];
  baseline?: TriedRecord[];
  requests: { request: RehearsedRequest; embedding?: NeedEmbedding }[];
}

type Router = (request: RehearsedRequest, embedding?: NeedEmbedding) => Decision;

/** Every service, ready to route to and search. It changes one service at a time and is never rebuilt. */
export class ServiceIndex {
  /** What the operator requires of every route. */
  alwaysRequire: Requirements = {};
  private readonly text = new TextIndex();
  private readonly byId = new Map<string, IndexedService>();
  /** In order of arrival, each with the log's cursor before it. */
  private readonly unembedded = new Map<IndexedService, number>();
  private readonly unembeddedHosted = new Set<IndexedService>();
  private readonly byIdentifier = new IdentifierIndex();
  private readonly lessons = new LessonIndex();
  private readonly views = new Map<string, View>();
  /** Brought up to date by the next query, so that a burst of changes pays for one sort. */
  private ordered: IndexedService[] = [];
  private added: IndexedService[] = [];
  private isSorted = true;
  private domain?: string;
  private localNameOf: LocalNameReader = () => undefined;
  /** Counts the changes that a view does not outlast. */
  private generation = 0;

  get size(): number {
    return this.byId.size;
  }

  get unembeddedCount(): number {
    return this.unembedded.size + this.lessons.unembedded.size;
  }

  get unembeddedLessonCount(): number {
    return this.lessons.unembedded.size;
  }

  /** The log's cursor before the oldest change that still lacks vectors. */
  get embeddedThrough(): number | undefined {
    return this.unembedded.values().next().value;
  }

  records(): ServiceRecord[] {
    return [...this.byId.values()].filter(({ skipped }) => !skipped).map(({ record }) => record);
  }

  /** The domain whose identifiers are the installation's own. */
  setDomain(domain: string): void {
    if (domain === this.domain) return;
    this.domain = domain;
    this.localNameOf = localNameParser(domain);
    for (const service of this.byId.values()) this.updateRecord(service, service.record);
    this.dropViews();
  }

  /** Gives the error when the service cannot be indexed. It is then skipped, and the rest are served. */
  put(record: ServiceRecord, after = 0): Error | undefined {
    try {
      this.replace(withoutBulkyMembers(record), false, after);
      return undefined;
    } catch (error) {
      this.replace(withoutText(record), true, after);
      return error instanceof Error ? error : new Error(String(error));
    }
  }

  remove(id: string): void {
    const known = this.byId.get(id);
    if (!known) return;
    this.text.remove(known);
    this.byId.delete(id);
    this.byIdentifier.remove(known);
    this.unembedded.delete(known);
    this.unembeddedHosted.delete(known);
    this.dropViews();
  }

  /** It counts by its words at once, and by its meaning once it has a vector. */
  putLesson(lesson: ActiveLesson): void {
    this.lessons.put(lesson);
  }

  removeLesson(id: string): void {
    this.lessons.remove(id);
  }

  /** The texts that are embedded for the lessons. */
  lessonTexts(): string[] {
    return [...this.lessons.byId.values()].map(({ need }) => need);
  }

  /** What lacks vectors, with about `textCount` texts in all: lessons first, then our own services. */
  nextUnembedded(textCount: number): Unembedded[] {
    if (this.lessons.unembedded.size > 0) {
      return [...this.lessons.unembedded]
        .slice(0, textCount)
        .map(({ id, serial, need }) => ({ id: LESSON + id, serial, texts: [need] }));
    }
    const waiting = this.unembeddedHosted.size > 0 ? this.unembeddedHosted : this.unembedded;
    const next: Unembedded[] = [];
    let room = textCount;
    for (const { record, serial, passages } of waiting.keys()) {
      if (room <= 0) break;
      room -= passages.length;
      next.push({ id: record.id, serial, texts: embeddingTexts(record, this.text.lexicon) });
    }
    return next;
  }

  /** Ignores vectors whose service has changed since its texts were taken. */
  setVectors({ id, serial }: Omit<Unembedded, 'texts'>, vectors: Vector[]): void {
    const lesson = id.startsWith(LESSON) && this.lessons.byId.get(id.slice(LESSON.length));
    if (lesson && lesson.serial === serial) this.lessons.setVector(lesson, vectors[0]!);
    const service = this.byId.get(id);
    if (service?.serial !== serial) return;
    this.text.setVectors(service, vectors);
    this.unembedded.delete(service);
    this.unembeddedHosted.delete(service);
  }

  /** `request.explain` is a service's id here. */
  route(request: RouteQuestion, { caller, embedding }: Asking): Decision {
    const asked = request.explain === undefined ? undefined : this.byId.get(request.explain);
    const explained = asked && maySee(caller, asked.record) ? asked : undefined;
    return this.routeIn(this.viewFor(caller), request, embedding, { caller, explained });
  }

  search(request: SearchRequest, { caller, embedding }: Asking): SearchResult {
    const view = this.viewFor(caller);
    const text = request.text?.trim();
    return search(text ? this.rankerFor(text, view, embedding) : undefined, view, request, {
      text: this.text,
      byId: this.byId,
      byIdentifier: this.byIdentifier,
    });
  }

  /**
   * Routes as things are, and as they would be. The services tried are in no other view. It pauses
   * after each step, when other requests and changes may come between, and gives each outcome.
   * `access.call` binds only `askedBy`, since the one who plans a change is not the one who will call.
   */
  *rehearsing(
    { upsert, remove, baseline = [], requests }: Rehearsal,
    caller: Caller,
  ): Generator<Rehearsed | undefined> {
    const tried: IndexedService[] = [];
    try {
      for (const { record, vectors } of [...baseline, ...upsert]) {
        const service = this.tryOut(record);
        tried.push(service);
        if (vectors && !service.skipped) this.text.setVectors(service, vectors);
        yield;
      }
      const before = this.routerWith(tried.slice(0, baseline.length), [], caller);
      const after = this.routerWith(tried.slice(baseline.length), remove, caller);
      for (const { request, embedding } of requests)
        yield { before: before(request, embedding), after: after(request, embedding) };
    } finally {
      for (const service of tried) this.text.remove(service);
    }
  }

  rehearse(rehearsal: Rehearsal, caller: Caller): Rehearsed[] {
    return [...this.rehearsing(rehearsal, caller)].filter((outcome) => outcome !== undefined);
  }

  /** Keeps only its latest view, apart from the views of real requests. */
  private routerWith(tried: IndexedService[], remove: string[], caller: Caller): Router {
    const triedById = new Map(tried.map((service) => [service.record.id, service]));
    const replaced = new Set([...remove, ...triedById.keys()]);
    const byId = { get: (id: string) => triedById.get(id) ?? this.byId.get(id) };
    let latest: { view: View; key: string } | undefined;
    return ({ askedBy, ...request }, embedding) => {
      const key = `${this.generation} ${audienceOf(askedBy ?? caller)}`;
      if (latest?.key !== key) {
        const kept = this.inOrder().filter(({ record }) => !replaced.has(record.id));
        const services = [...kept, ...tried].sort(inIdentifierOrder);
        latest = { view: viewOf(this.text, services, askedBy ?? caller), key };
      }
      const decision = this.routeIn(latest.view, request, embedding, { caller: askedBy }, byId);
      const candidates = decision.candidates
        .slice(0, 1)
        .map((first) => ({ ...first, call: { ...first.call, inputSchema: undefined } }));
      return { ...decision, candidates, near: [], rejected: [] };
    };
  }

  private tryOut(record: ServiceRecord): IndexedService {
    try {
      return this.indexed(record, false);
    } catch {
      return this.indexed(withoutText(record), true);
    }
  }

  private indexed(record: ServiceRecord, skipped: boolean): IndexedService {
    const service = this.text.add(record, identityOf(record, this.localNameOf));
    service.skipped = skipped;
    return service;
  }

  private replace(record: ServiceRecord, skipped: boolean, after: number): void {
    const known = this.byId.get(record.id);
    if (known?.skipped === skipped && sameJson(textOf(known.record), textOf(record))) {
      if (!sameJson(viewInputsOf(known.record), viewInputsOf(record))) {
        this.isSorted = false;
        this.dropViews();
      }
      this.updateRecord(known, record);
      return;
    }
    const service = this.indexed(record, skipped);
    this.remove(record.id);
    this.byId.set(record.id, service);
    this.byIdentifier.add(service);
    if (!skipped) this.unembedded.set(service, after);
    if (!skipped && record.hosted) this.unembeddedHosted.add(service);
    this.added.push(service);
    this.dropViews();
    if (this.added.length > this.byId.size * 2) this.inOrder();
  }

  private updateRecord(service: IndexedService, record: ServiceRecord): void {
    this.byIdentifier.remove(service);
    Object.assign(service, { record }, identityOf(record, this.localNameOf));
    this.text.columns.forget(service.whole);
    this.byIdentifier.add(service);
  }

  private dropViews(): void {
    this.views.clear();
    this.generation++;
  }

  private rankerFor(
    text: string,
    view: View,
    embedding?: NeedEmbedding,
    byId: LessonSources['byId'] = this.byId,
  ): Ranker {
    const isOurs = this.localNameOf(text)?.form === 'urn' && !/\s/.test(text.trim());
    return new Ranker({ text, embedding, isOurs }, this.text, view, {
      lessons: this.lessons,
      byId,
    });
  }

  private routeIn(
    view: View,
    request: RouteQuestion,
    embedding: NeedEmbedding | undefined,
    options: Omit<RouteOptions, 'always'>,
    byId: LessonSources['byId'] = this.byId,
  ): Decision {
    const ranker = this.rankerFor(request.need, view, embedding, byId);
    return route(ranker, view, this.text.columns, request, {
      ...options,
      always: this.alwaysRequire,
    });
  }

  private inOrder(): IndexedService[] {
    if (!this.isSorted || this.added.length > 0 || this.ordered.length !== this.byId.size) {
      this.ordered = [...this.ordered, ...this.added]
        .filter(({ removed }) => !removed)
        .sort(inIdentifierOrder);
      this.added = [];
      this.isSorted = true;
    }
    return this.ordered;
  }

  private viewFor(caller: Caller): View {
    const audience = audienceOf(caller);
    const view = this.views.get(audience) ?? viewOf(this.text, this.inOrder(), caller);
    // The one that was used longest ago goes.
    this.views.delete(audience);
    if (this.views.size >= MAX_VIEWS) this.views.delete(this.views.keys().next().value!);
    this.views.set(audience, view);
    return view;
  }
}

/** A caller without a team sees what is shared with anyone signed in, and an anonymous one does not. */
function audienceOf({ role, teams }: Caller): string {
  return role === 'admin' || role === 'anonymous' ? role : JSON.stringify(teams.toSorted());
}
