import { setImmediate } from 'node:timers/promises';
import { loadEmbedder } from '@waypost/matching';
import type { Embedder, Model, NeedEmbedding, Vector } from '@waypost/matching';
import { serveThread } from '@waypost/runtime';

let embedder: Embedder | undefined;

function loaded(): Embedder {
  if (!embedder) throw new Error('No model is loaded');
  return embedder;
}

const api = {
  async load(model: Model): Promise<void> {
    embedder = await loadEmbedder(model);
  },

  embedNeed: (text: string): Promise<NeedEmbedding> => loaded().embedNeed(text),

  /** Lets waiting needs in after each text, so that none waits for a whole batch. */
  async embedPassages(texts: string[]): Promise<Vector[]> {
    const vectors: Vector[] = [];
    for (const text of texts) {
      vectors.push(await loaded().embedPassage(text));
      await setImmediate();
    }
    return vectors;
  },

  async unload(): Promise<void> {
    const closing = embedder;
    embedder = undefined;
    await closing?.close();
  },
};

export type EmbedderApi = typeof api;

serveThread(api);
