import { setImmediate } from 'node:timers/promises';
import { embeddingTexts, ServiceIndex } from '@waypost/matching';
import type { Unembedded, Vector } from '@waypost/matching';
import type { Requirements, ServiceRecord } from '@waypost/model';
import { serveThread } from '@waypost/runtime';
import { textHash } from './text-hash';

const SLICE_MS = 10;

export interface IndexCounts {
  services: number;
  unembedded: number;
}

const index = new ServiceIndex();

/** Long work pauses now and then, so that queries are answered meanwhile. */
async function inSlices<T>(items: T[], work: (item: T) => void): Promise<void> {
  let sliceStart = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await setImmediate();
    sliceStart = performance.now();
  }
}

function counts(): IndexCounts {
  return { services: index.size, unembedded: index.unembeddedCount };
}

const api = {
  route: index.route.bind(index),
  search: index.search.bind(index),
  rehearse: index.rehearse.bind(index),

  requireAlways(requirements: Requirements): void {
    index.alwaysRequire = requirements;
  },

  async apply(present: ServiceRecord[], removedIds: string[]): Promise<IndexCounts> {
    await inSlices(present, (record) => index.put(record));
    await inSlices(removedIds, (id) => index.remove(id));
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
    return [...hashes];
  },
};

export type IndexApi = typeof api;

serveThread(api);
