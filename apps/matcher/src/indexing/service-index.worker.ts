// The thread that owns the index. `IndexManager` starts it, and calls `api` by messages.
import { setImmediate } from 'node:timers/promises';
import { embeddingTexts, ServiceIndex } from '@waypost/matching';
import type { Rehearsal, Unembedded, Vector } from '@waypost/matching';
import { parseRecord } from '@waypost/model';
import type { ActiveLesson, Caller, Rehearsed, Requirements, UnparsedRecord } from '@waypost/model';
import { serveThread } from '@waypost/runtime';
import { textHash } from './text-hash';

const SLICE_MS = 10;

export interface IndexCounts {
  services: number;
  /** Services and lessons. */
  unembedded: number;
  unembeddedLessons: number;
  embeddedThrough?: number;
}

const index = new ServiceIndex();

/** Long work pauses now and then, so that queries are answered meanwhile. */
async function inSlices<T>(items: Iterable<T>, work: (item: T) => void): Promise<void> {
  let sliceStart = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await setImmediate();
    sliceStart = performance.now();
  }
}

function* until<T>(deadline: number, items: Iterable<T>): Generator<T> {
  for (const item of items) {
    yield item;
    if (performance.now() > deadline) return;
  }
}

function counts(): IndexCounts {
  return {
    services: index.size,
    unembedded: index.unembeddedCount,
    unembeddedLessons: index.unembeddedLessonCount,
    embeddedThrough: index.embeddedThrough,
  };
}

const api = {
  route: index.route.bind(index),
  search: index.search.bind(index),
  ping: (): void => {},

  async rehearse(rehearsal: Rehearsal, caller: Caller, withinMs: number): Promise<Rehearsed[]> {
    const outcomes: Rehearsed[] = [];
    const steps = until(performance.now() + withinMs, index.rehearsing(rehearsal, caller));
    await inSlices(steps, (outcome) => {
      if (outcome) outcomes.push(outcome);
    });
    return outcomes;
  },

  configure(domain: string, alwaysRequire: Requirements): void {
    index.setDomain(domain);
    index.alwaysRequire = alwaysRequire;
  },

  /** Also gives, by id, why services were skipped. */
  async apply(
    present: UnparsedRecord[],
    removedIds: string[],
    after: number,
  ): Promise<{ counts: IndexCounts; skipped: Map<string, string> }> {
    const skipped = new Map<string, string>();
    await inSlices(present, (record) => {
      const error = index.put(parseRecord(record), after);
      if (error) skipped.set(record.id, error.message);
    });
    await inSlices(removedIds, (id) => index.remove(id));
    return { counts: counts(), skipped };
  },

  async applyLessons(present: ActiveLesson[], removedIds: string[]): Promise<IndexCounts> {
    await inSlices(present, (lesson) => index.putLesson(lesson));
    await inSlices(removedIds, (id) => index.removeLesson(id));
    return counts();
  },

  nextUnembedded: (textCount: number): (Unembedded & { hashes: string[] })[] =>
    index
      .nextUnembedded(textCount)
      .map((service) => ({ ...service, hashes: service.texts.map(textHash) })),

  async setVectors(embedded: [Omit<Unembedded, 'texts'>, Vector[]][]): Promise<IndexCounts> {
    await inSlices(embedded, ([service, vectors]) => index.setVectors(service, vectors));
    return counts();
  },

  async textHashes(): Promise<string[]> {
    const hashes = new Set<string>();
    await inSlices(index.records(), (record) => {
      for (const text of embeddingTexts(record)) hashes.add(textHash(text));
    });
    await inSlices(index.lessonTexts(), (text) => hashes.add(textHash(text)));
    return [...hashes];
  },
};

export type IndexApi = typeof api;

serveThread(api);
