import { randomUUID } from 'node:crypto';
import type { Unembedded, Vector } from '@waypost/matching';
import { SECOND_MS } from '@waypost/model';
import type { Counter } from '@waypost/runtime';
import type { Store } from '@waypost/store';
import type { LoadedModel } from '../model/embedder-thread';

/** What is embedded under one lease, and so the most that a killed matcher wastes. */
export const TEXTS_PER_LEASE = 64;
const LEASE_MS = 20 * SECOND_MS;

export interface Provided {
  /** The services that now have a vector for every text. */
  complete: [Omit<Unembedded, 'texts'>, Vector[]][];
  /** Where the rest came from: all were stored, some were made here, or another matcher is at work. */
  by: 'store' | 'model' | 'other-matcher';
}

/** Finds vectors in the store, and makes those that no matcher has made. */
export class EmbeddingProvider {
  private readonly holder = randomUUID();

  constructor(
    private readonly store: Pick<Store, 'embeddings' | 'leases'>,
    private readonly embedded: Counter,
  ) {}

  async provide(
    model: LoadedModel,
    services: (Unembedded & { hashes: string[] })[],
  ): Promise<Provided> {
    const texts = new Map(
      services.flatMap(({ texts, hashes }) => hashes.map((hash, at) => [hash, texts[at]!])),
    );
    const stored = await this.store.embeddings.get(model.id, [...texts.keys()]);
    const missing = [...texts].filter(([hash]) => !stored.has(hash)).slice(0, TEXTS_PER_LEASE);
    const made =
      missing.length > 0 ? await this.make(model, new Map(missing)) : new Map<string, Uint8Array>();

    const complete = services.flatMap(({ id, serial, hashes }): Provided['complete'] => {
      const found = hashes.flatMap((hash) => stored.get(hash) ?? made?.get(hash) ?? []);
      // A copy, since a stored row may be a window on a large buffer that would travel with it.
      return found.length === hashes.length
        ? [[{ id, serial }, found.map((bytes) => new Int8Array(bytes))]]
        : [];
    });
    return { complete, by: missing.length === 0 ? 'store' : made ? 'model' : 'other-matcher' };
  }

  /** Takes texts by hash. Gives nothing while another matcher has the lease. */
  private async make(
    model: LoadedModel,
    texts: Map<string, string>,
  ): Promise<Map<string, Uint8Array> | undefined> {
    const { embeddings, leases } = this.store;
    const lease = `embed ${model.id}`;
    if (!(await leases.take(lease, this.holder, LEASE_MS))) return undefined;
    try {
      // The last holder may have stored some since we looked.
      const stored = await embeddings.get(model.id, [...texts.keys()]);
      const missing = [...texts].filter(([hash]) => !stored.has(hash));
      const vectors = await model.embedPassages(missing.map(([, text]) => text));
      const made = new Map(missing.map(([hash], at) => [hash, new Uint8Array(vectors[at]!)]));
      await embeddings.put(model.id, made);
      this.embedded.inc(made.size);
      return new Map([...stored, ...made]);
    } finally {
      await leases.release(lease, this.holder);
    }
  }
}
