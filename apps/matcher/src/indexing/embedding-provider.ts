import { randomUUID } from 'node:crypto';
import type { Unembedded, Vector } from '@waypost/matching';
import { SECOND_MS } from '@waypost/model';
import type { Counter } from '@waypost/runtime';
import type { Store } from '@waypost/store';
import type { LoadedModel } from '../model/embedder-thread';

/** What a matcher takes at a time, and so the most that a killed one wastes. */
const TEXTS_PER_SHARE = 64;
/** What it looks through for a share. The wide look-up leaves one each for 16 matchers. */
const TEXTS_PER_LOOKUP = { narrow: 4 * TEXTS_PER_SHARE, wide: 16 * TEXTS_PER_SHARE };
const LEASE_MS = 20 * SECOND_MS;

type Model = Pick<LoadedModel, 'id' | 'embedPassages'>;

export interface Provided {
  /** The services that now have a vector for every text. */
  complete: [Omit<Unembedded, 'texts'>, Vector[]][];
  /** Texts are missing, and other matchers have taken them all. */
  mustWait: boolean;
}

/** Finds vectors in the store, and makes those that no matcher has made or is making. */
export class EmbeddingProvider {
  /** How many texts to bring next. While it finds work among a few, listing more is wasted. */
  textsWanted = TEXTS_PER_LOOKUP.wide;
  private readonly holder = randomUUID();

  constructor(
    private readonly store: Pick<Store, 'embeddings' | 'leases'>,
    private readonly embedded: Counter,
    private readonly leaseMs = LEASE_MS,
  ) {}

  async provide(model: Model, services: (Unembedded & { hashes: string[] })[]): Promise<Provided> {
    const texts = new Map(
      services.flatMap(({ texts, hashes }) => hashes.map((hash, at) => [hash, texts[at]!])),
    );
    const stored = await this.store.embeddings.get(model.id, [...texts.keys()]);
    const missing = [...texts]
      .filter(([hash]) => !stored.has(hash))
      .slice(0, TEXTS_PER_LOOKUP.wide);
    const made =
      missing.length > 0 ? await this.make(model, new Map(missing)) : new Map<string, Uint8Array>();
    this.textsWanted = TEXTS_PER_LOOKUP[made.size > 0 ? 'narrow' : 'wide'];

    const complete = services.flatMap(({ id, serial, hashes }): Provided['complete'] => {
      const found = hashes.flatMap((hash) => stored.get(hash) ?? made.get(hash) ?? []);
      // A copy, since a stored row may be a window on a large buffer that would travel with it.
      return found.length === hashes.length
        ? [[{ id, serial }, found.map((bytes) => new Int8Array(bytes))]]
        : [];
    });
    return { complete, mustWait: missing.length > 0 && made.size === 0 };
  }

  /** Takes texts by hash, and gives the vectors of a share of those that no other matcher has a lease on. */
  private async make(model: Model, texts: Map<string, string>): Promise<Map<string, Uint8Array>> {
    const { embeddings, leases } = this.store;
    const share = await leases.takeParts(`embed ${model.id}`, [...texts.keys()], {
      holder: this.holder,
      forMs: this.leaseMs,
      most: TEXTS_PER_SHARE,
    });
    if (share.length === 0) return new Map();
    try {
      // Their last holder may have stored them since we looked.
      const stored = await embeddings.get(model.id, share);
      const missing = share.filter((hash) => !stored.has(hash));
      const vectors = await model.embedPassages(missing.map((hash) => texts.get(hash)!));
      const made = new Map(missing.map((hash, at) => [hash, new Uint8Array(vectors[at]!)]));
      await embeddings.put(model.id, made);
      this.embedded.inc(made.size);
      return new Map([...stored, ...made]);
    } finally {
      await leases.releaseAll(this.holder);
    }
  }
}
