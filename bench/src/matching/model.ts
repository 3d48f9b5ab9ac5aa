import { existsSync } from 'node:fs';
import { modelSource } from '@waypost/matcher';
import { loadEmbedder, openModelFolder } from '@waypost/matching';
import type { Embedder } from '@waypost/matching';
import { readEnvironment } from '@waypost/runtime';
import type { Embedding } from './catalog';

export interface BenchModel {
  name: string;
  id: string;
  folder: string;
  embedder: Embedder;
  /** Embeds each text once. */
  remembering: Embedding;
}

function remembered<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (!known.has(text)) known.set(text, work(text));
    return known.get(text) as T;
  };
}

/** The model that `WAYPOST_MODEL` names. If it is not on disk, says so and gives nothing. */
export async function benchModel(): Promise<BenchModel | undefined> {
  const source = modelSource(readEnvironment().model);
  if (source.kind === 'off' || !existsSync(source.folder)) {
    console.log(
      '\nNo model is on disk (`waypost model pull`), so only lexical ranking is measured.',
    );
    return undefined;
  }
  const model = await openModelFolder(source.folder);
  const embedder = await loadEmbedder(model);
  const remembering = {
    embedNeed: remembered((text) => embedder.embedNeed(text)),
    embedPassage: remembered((text) => embedder.embedPassage(text)),
  };
  return { name: source.name, id: model.id, folder: source.folder, embedder, remembering };
}
