import { disableTelemetry, ModelError, openModelFolder } from '@waypost/matching';
import type { NeedEmbedding, Vector } from '@waypost/matching';
import { startThread } from '@waypost/runtime';
import { StallDetector } from '../stall-detector';
import type { EmbedderApi } from './embedder.worker';

export interface LoadedModel {
  id: string;
  stall: StallDetector;
  embedNeed(text: string): Promise<NeedEmbedding>;
  embedPassages(texts: string[]): Promise<Vector[]>;
  close(): Promise<void>;
}

/** Loads the model in a folder into a thread of its own. */
export async function startEmbedder(
  folder: string,
  onCrash?: (error: Error) => void,
): Promise<LoadedModel> {
  const model = await openModelFolder(folder);
  disableTelemetry();
  const thread = startThread<EmbedderApi>('embedder', import.meta.url, { onCrash });
  const running = new Set<Promise<unknown>>();
  const stall = new StallDetector();
  const tracked = <T>(call: Promise<T>): Promise<T> => {
    running.add(call);
    return stall.track(call).finally(() => running.delete(call));
  };
  const close = async (): Promise<void> => {
    // Ending a thread in the middle of native code can take the whole process down.
    while (running.size > 0) await Promise.allSettled(running);
    await Promise.allSettled([thread.call.unload()]);
    await thread.close();
  };

  try {
    await thread.call.load(model);
  } catch (error) {
    await close();
    throw new ModelError(`The model in ${folder} cannot be run: ${(error as Error).message}`);
  }
  return {
    id: model.id,
    stall,
    embedNeed: (text) => tracked(thread.call.embedNeed(text)),
    embedPassages: (texts) => tracked(thread.call.embedPassages(texts)),
    close,
  };
}
