import { sameJson } from '@waypost/model';
import type {
  Caller,
  Decision,
  Rehearsed,
  Requirements,
  RouteRequest,
  SearchRequest,
  SearchResult,
  ServiceRecord,
} from '@waypost/model';
import { embeddingTexts } from './indexing/passages';
import { slim, textOf } from './indexing/records';
import { TextIndex } from './indexing/text-index';
import type { IndexedService } from './indexing/text-index';
import type { NeedEmbedding, Vector } from './indexing/vectors';
import { inIdentifierOrder, viewOf } from './indexing/view';
import type { View } from './indexing/view';
import { Ranker } from './ranking/ranker';
import { route } from './routing/route';
import { search } from './search/search';

const MAX_VIEWS = 64;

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

export interface Rehearsal {
  upsert: { record: ServiceRecord; vectors?: Vector[] }[];
  remove: string[];
  requests: { request: RouteRequest; embedding?: NeedEmbedding }[];
}

/** Every service, ready to route to and search. It changes one service at a time and is never rebuilt. */
export class ServiceIndex {
  /** What the operator requires of every route. */
  alwaysRequire: Requirements = {};
  private readonly text = new TextIndex();
  private readonly byId = new Map<string, IndexedService>();
  private readonly unembedded = new Set<IndexedService>();
  private readonly views = new Map<string, View>();
  /** Brought up to date by the next query, so that a burst of changes pays for one sort. */
  private ordered: IndexedService[] = [];
  private added: IndexedService[] = [];

  get size(): number {
    return this.byId.size;
  }

  get unembeddedCount(): number {
    return this.unembedded.size;
  }

  records(): ServiceRecord[] {
    return [...this.byId.values()].map(({ record }) => record);
  }

  put(whole: ServiceRecord): void {
    const record = slim(whole);
    const known = this.byId.get(record.id);
    this.views.clear();
    if (known && sameJson(textOf(known.record), textOf(record))) {
      known.record = record;
      return;
    }
    this.remove(record.id);
    const service = this.text.add(record);
    this.byId.set(record.id, service);
    this.unembedded.add(service);
    this.added.push(service);
    if (this.added.length > this.byId.size * 2) this.inOrder();
  }

  remove(id: string): void {
    const known = this.byId.get(id);
    if (!known) return;
    this.text.remove(known);
    this.byId.delete(id);
    this.unembedded.delete(known);
    this.views.clear();
  }

  /** Services that lack vectors, with about `textCount` texts in all. Our own go first. */
  nextUnembedded(textCount: number): Unembedded[] {
    const waiting = [...this.unembedded];
    const hosted = waiting.filter(({ record }) => record.hosted);
    const next: Unembedded[] = [];
    let room = textCount;
    for (const { record, serial, passages } of hosted.length > 0 ? hosted : waiting) {
      if (room <= 0) break;
      room -= passages.length;
      next.push({ id: record.id, serial, texts: embeddingTexts(record) });
    }
    return next;
  }

  /** Ignores vectors whose service has changed since its texts were taken. */
  setVectors({ id, serial }: Omit<Unembedded, 'texts'>, vectors: Vector[]): void {
    const service = this.byId.get(id);
    if (service?.serial !== serial) return;
    this.text.setVectors(service, vectors);
    this.unembedded.delete(service);
  }

  route(request: RouteRequest, { caller, embedding }: Asking): Decision {
    return this.routeIn(this.viewFor(caller), request, embedding);
  }

  search(request: SearchRequest, { caller, embedding }: Asking): SearchResult {
    const view = this.viewFor(caller);
    const text = request.text?.trim();
    return search(
      text ? new Ranker({ text, embedding }, this.text, view) : undefined,
      view,
      request,
    );
  }

  /** Routes as things are, and as they would be. The services tried are in no other view. */
  rehearse({ upsert, remove, requests }: Rehearsal, caller: Caller): Rehearsed[] {
    const tried = upsert.map(({ record, vectors }) => {
      const service = this.text.add(record);
      if (vectors) this.text.setVectors(service, vectors);
      return service;
    });
    try {
      const replaced = new Set([...remove, ...upsert.map(({ record }) => record.id)]);
      const kept = this.inOrder().filter(({ record }) => !replaced.has(record.id));
      const planned = viewOf(this.text, [...kept, ...tried].sort(inIdentifierOrder), caller);
      return requests.map(({ request, embedding }) => ({
        before: this.route(request, { caller, embedding }),
        after: this.routeIn(planned, request, embedding),
      }));
    } finally {
      for (const service of tried) this.text.remove(service);
    }
  }

  private routeIn(view: View, request: RouteRequest, embedding?: NeedEmbedding): Decision {
    const ranker = new Ranker({ text: request.need, embedding }, this.text, view);
    return route(ranker, view, request, this.alwaysRequire);
  }

  private inOrder(): IndexedService[] {
    if (this.added.length > 0 || this.ordered.length !== this.byId.size) {
      this.ordered = [...this.ordered, ...this.added]
        .filter((service) => this.byId.get(service.record.id) === service)
        .sort(inIdentifierOrder);
      this.added = [];
    }
    return this.ordered;
  }

  private viewFor(caller: Caller): View {
    const audience = JSON.stringify([caller.role, caller.teams]);
    const view = this.views.get(audience) ?? viewOf(this.text, this.inOrder(), caller);
    if (this.views.size >= MAX_VIEWS) this.views.clear();
    this.views.set(audience, view);
    return view;
  }
}
