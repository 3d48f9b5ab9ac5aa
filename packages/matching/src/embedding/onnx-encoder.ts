import { availableParallelism } from 'node:os';
import { Tokenizer } from '@huggingface/tokenizers';
import { meanDirection } from '../indexing/vectors';
import { readJson } from './model-folder';
import type { Model } from './model-folder';

export interface Token {
  text: string;
  state: Float32Array;
}

export interface Encoded {
  /** Of length 1. */
  vector: Float32Array;
  /** Empty unless the vector is the mean of their states, since only then do they share its space. */
  tokens: Token[];
}

export interface Encoder {
  encode(text: string): Promise<Encoded>;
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
function truncate<T>(all: T[]): T[] {
  return all.length > MAX_TOKENS ? [...all.slice(0, MAX_TOKENS - 1), ...all.slice(-1)] : all;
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
      const encoding = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
      const ids = truncate(encoding.ids);
      const inputs: Record<string, number[]> = {
        input_ids: ids,
        attention_mask: ids.map(() => 1),
        token_type_ids: ids.map(() => 0),
      };
      const feeds = session.inputNames.map((name) => [name, int64(inputs[name] ?? [])] as const);
      const outputs = await session.run(Object.fromEntries(feeds));
      const { data, dims } = outputs.sentence_embedding ?? outputs[session.outputNames[0] ?? '']!;
      const width = dims.at(-1) ?? 0;
      const stateAt = (at: number): Float32Array =>
        (data as Float32Array).subarray(at * width, (at + 1) * width);
      if (dims.length === 2 || model.pooling === 'first-token')
        return { vector: meanDirection([stateAt(0)]), tokens: [] };
      const tokens = truncate(encoding.tokens).map((token, at) => ({
        text: token,
        state: stateAt(at),
      }));
      return { vector: meanDirection(tokens.map(({ state }) => state)), tokens };
    },
    close: () => session.release(),
  };
}
