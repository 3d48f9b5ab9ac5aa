import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

/** A sentence model on disk, laid out as on Hugging Face. */
export interface Model {
  /** Comes from its content, so that copies share their stored vectors and two models never do. */
  id: string;
  weights: string;
  tokenizer: string;
  tokenizerConfig: string;
  pooling: 'mean' | 'first-token';
  prefixes: { need: string; passage: string };
}

/** A model that cannot be found, fetched or read. The message is for the operator. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
}

/** The first that exists is used. */
const WEIGHT_FILES = [
  'onnx/model_quantized.onnx',
  'onnx/model.onnx',
  'model_quantized.onnx',
  'model.onnx',
];
const TOKENIZER = 'tokenizer.json';
const TOKENIZER_CONFIG = 'tokenizer_config.json';
const POOLING_CONFIG = '1_Pooling/config.json';
const PROMPTS_CONFIG = 'config_sentence_transformers.json';

/** The files to use of those that a model has: its weights, its tokenizer, then any settings. */
export function chooseModelFiles(
  name: string,
  has: (path: string) => boolean,
): [string, ...string[]] {
  const weights = WEIGHT_FILES.find(has);
  if (!weights) throw new ModelError(`${name} has no ONNX weights (${WEIGHT_FILES.join(', ')})`);
  if (!has(TOKENIZER)) throw new ModelError(`${name} has no ${TOKENIZER}`);
  return [weights, TOKENIZER, ...[TOKENIZER_CONFIG, POOLING_CONFIG, PROMPTS_CONFIG].filter(has)];
}

/** Nothing when the file is absent. */
export async function readJson(path: string): Promise<JsonObject | undefined> {
  if (!existsSync(path)) return undefined;
  try {
    const value: unknown = JSON.parse(await readFile(path, 'utf8'));
    return isJsonObject(value) ? value : undefined;
  } catch (cause) {
    throw new ModelError(`${path} cannot be read as JSON`, { cause });
  }
}

function prefixesOf(prompts: unknown): Model['prefixes'] {
  const { query, document, passage = document } = isJsonObject(prompts) ? prompts : {};
  return {
    need: typeof query === 'string' ? query : '',
    passage: typeof passage === 'string' ? passage : '',
  };
}

export async function openModelFolder(folder: string): Promise<Model> {
  if (!existsSync(folder)) throw new ModelError(`There is no folder ${folder}`);
  const files = chooseModelFiles(folder, (path) => existsSync(join(folder, path)));
  const hash = createHash('sha256');
  for (const file of files) {
    for await (const chunk of createReadStream(join(folder, file))) hash.update(chunk as Buffer);
  }
  const pooling = await readJson(join(folder, POOLING_CONFIG));
  return {
    id: hash.digest('hex').slice(0, 16),
    weights: join(folder, files[0]),
    tokenizer: join(folder, TOKENIZER),
    tokenizerConfig: join(folder, TOKENIZER_CONFIG),
    pooling: pooling?.pooling_mode_cls_token === true ? 'first-token' : 'mean',
    prefixes: prefixesOf((await readJson(join(folder, PROMPTS_CONFIG)))?.prompts),
  };
}
