import { normalized, quantize } from '../indexing/vectors';
import type { NeedEmbedding, Vector } from '../indexing/vectors';
import type { Model } from './model-folder';
import { loadEncoder } from './onnx-encoder';
import type { Encoder } from './onnx-encoder';
import { phrasesOf } from './phrases';

export interface Embedder {
  embedNeed(text: string): Promise<NeedEmbedding>;
  embedPassage(text: string): Promise<Vector>;
  close(): Promise<void>;
}

/** They have nothing in common, so what their vectors share is the model's own bias. */
const UNRELATED_TEXTS = [
  'The glacier retreated all through the last century',
  'Knead the dough until it is smooth',
  'Quarterly earnings fell short of forecasts',
  'She tuned the cello before the concert',
  'Replace the brake pads on the rear wheel',
  'A compiler turns source into machine code',
  'The jury could not agree on a verdict',
  'Owls hunt small rodents at night',
  'Vaccines train the immune system',
  'He scored twice in the second half',
  'Prime numbers have exactly two divisors',
  'The ferry leaves the harbour at noon',
];
const MAX_BIAS = 0.55;
/** A word that the model knows is one token, and nonsense falls into three or more. */
const MAX_TOKENS_PER_WORD = 2;

/**
 * Some models put every text in one narrow cone, where even nonsense has a cosine of 0.7 with
 * anything. Taking that direction out brings them near the scale that the cutoff assumes.
 */
async function biasOf(encoder: Encoder, prefix: string): Promise<Float32Array | undefined> {
  let mean: Float32Array | undefined;
  for (const text of UNRELATED_TEXTS) {
    const { vector } = await encoder.encode(prefix + text);
    mean = vector.map((value, at) => (mean?.[at] ?? 0) + value / UNRELATED_TEXTS.length);
  }
  return mean && Math.hypot(...mean) > MAX_BIAS ? mean : undefined;
}

function without(bias: Float32Array | undefined, vector: Float32Array): Float32Array {
  return bias ? normalized(vector.map((value, at) => value - bias[at]!)) : vector;
}

/** Inference blocks the thread that calls it. */
export async function loadEmbedder(model: Model): Promise<Embedder> {
  const { prefixes } = model;
  const encoder = await loadEncoder(model);
  const needBias = await biasOf(encoder, prefixes.need);
  const passageBias =
    prefixes.passage === prefixes.need ? needBias : await biasOf(encoder, prefixes.passage);
  // The opening special token and the prefix are no part of what a need says.
  const leadingTokens = (await encoder.encode(prefixes.need.trim())).tokens.length - 1;
  return {
    async embedNeed(text) {
      const { vector, tokens } = await encoder.encode(prefixes.need + text);
      const own = tokens.slice(leadingTokens);
      const words = text.match(/[\p{L}\p{N}]+/gu)?.length ?? 0;
      // The last token closes the text.
      const isUnfamiliar = words === 0 || own.length - 1 > MAX_TOKENS_PER_WORD * words;
      return {
        isUnfamiliar,
        whole: without(needBias, vector),
        phrases: phrasesOf(own).map((phrase) => without(needBias, phrase)),
      };
    },
    async embedPassage(text) {
      const { vector } = await encoder.encode(prefixes.passage + text);
      return quantize(without(passageBias, vector));
    },
    close: () => encoder.close(),
  };
}
