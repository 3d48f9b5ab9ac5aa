import { availableParallelism } from 'node:os';
import { Tokenizer } from '@huggingface/tokenizers';
import { normalized } from '../indexing/vectors';
import { readJson } from './model-folder';
import type { Model } from './model-folder';

export interface Encoder {
  /** A vector of length 1. */
  encode(text: string): Promise<Float32Array>;
  close(): Promise<void>;
}

/** Sentence models are trained on about this much, and the cost grows faster than the length. */
const MAX_TOKENS = 128;
const MAX_CHARACTERS = MAX_TOKENS * 12;

/**
 * The runtime reads this from the process's own environment when it loads. A worker thread
 * changes only its copy, so whoever starts one calls this first.
 */
export function disableTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY = '1';
}

/** Keeps the closing special token. */
function truncate(ids: number[]): number[] {
  return ids.length > MAX_TOKENS ? [...ids.slice(0, MAX_TOKENS - 1), ...ids.slice(-1)] : ids;
}

/** The direction of the mean of the first `count` token states. */
function pool(states: Float32Array, width: number, count: number): Float32Array {
  const sum = new Float32Array(width);
  for (let token = 0; token < count; token++) {
    for (let at = 0; at < width; at++) sum[at]! += states[token * width + at]!;
  }
  return normalized(sum);
}

/** Inference blocks the thread that calls it. */
export async function loadEncoder(model: Model): Promise<Encoder> {
  disableTelemetry();
  const { InferenceSession, Tensor } = await import('onnxruntime-node');
  const tokenizer = new Tokenizer(
    (await readJson(model.tokenizer)) ?? {},
    (await readJson(model.tokenizerConfig)) ?? {},
  );
  const session = await InferenceSession.create(model.weights, {
    // Half the cores stay free for everything else, and idle threads sleep.
    intraOpNumThreads: Math.max(1, Math.min(4, availableParallelism() >> 1)),
    extra: { session: { intra_op: { allow_spinning: '0' } } },
    logSeverityLevel: 3,
  });
  const int64 = (values: number[]): InstanceType<typeof Tensor> =>
    new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);

  return {
    // One text at a time: a quantized model scales by the whole batch, so a text's vector would
    // depend on its neighbours, and on a CPU padding costs more than batching saves.
    async encode(text) {
      const ids = truncate(tokenizer.encode(text.slice(0, MAX_CHARACTERS)).ids);
      const inputs: Record<string, number[]> = {
        input_ids: ids,
        attention_mask: ids.map(() => 1),
        token_type_ids: ids.map(() => 0),
      };
      const feeds = session.inputNames.map((name) => [name, int64(inputs[name] ?? [])] as const);
      const outputs = await session.run(Object.fromEntries(feeds));
      const { data, dims } = outputs.sentence_embedding ?? outputs[session.outputNames[0] ?? '']!;
      const pooled = dims.length === 2 || model.pooling === 'first-token';
      return pool(data as Float32Array, dims.at(-1) ?? 0, pooled ? 1 : ids.length);
    },
    close: () => session.release(),
  };
}
